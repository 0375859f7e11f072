//! Where the lists on the line of a crash came from.

use crate::locate::Observation;
use crate::locate::sources::{draws_on_a_supply, of_crash};
use crate::messages::Lang;
use crate::run::trace::Trace;

const START: &str = "@ 1\n= 0 dx [0,1,0,-1]\n@ 2\n= 0 board [[5]]\n@ 3\n= 0 n 4\n\
    @ 4\n> fill\n@ 8\n= 0 board [[5,6]]\n<\n@ 5\n> walk\n";
const CODE: &str = "\n\n\n\n\n\n\n\nboard[n + dx[0]]\nother()";

#[test]
fn the_last_change_to_a_list_is_told_and_numbers_and_directions_are_not() {
    let sources = of_crash(&Trace::parse(format!("{START}@ 9\n")), CODE, 9).unwrap();
    assert_eq!(sources.lines, [8]);
    let told = sources.told.text(Lang::En);
    assert!(
        told.contains("`fill()`") && told.contains("`board`"),
        "{told}"
    );
}

#[test]
fn a_supply_is_a_list_on_that_line_that_the_input_ends_with() {
    let draws = |input: &str, line| {
        let observation = Observation {
            input: input.into(),
            steps: Vec::new(),
            most_rounds: None,
            trace: Trace::parse("@ 1\n= 0 board [1,2,3,4,5,6,7,8]\n@ 9\n".to_owned()),
            is_right: false,
        };
        draws_on_a_supply(&observation, CODE, line)
    };
    assert!(draws("8, [1,2,3,4,5,6,7,8]", 9));
    assert!(!draws("8, [1,2,3,4,5,6,7,8]", 10));
    assert!(!draws("[1,2,3,4,5,6,7,8], 9", 9));
}

#[test]
fn a_local_hides_a_global_of_its_name() {
    let trace = Trace::parse(format!("{START}@ 7\n= 1 board []\n@ 9\n"));
    assert_eq!(of_crash(&trace, CODE, 9).unwrap().lines, [7]);
}

#[test]
fn a_copy_that_went_past_the_line_tells_nothing() {
    let trace = Trace::parse(format!("{START}@ 9\n@ 10\n"));
    assert!(of_crash(&trace, CODE, 9).is_none());
}
