step-round = Round { $round }
step-before = Before { $round }:
fact-yes = yes
fact-no = no
fact-and-more = and { $count } more
way-up = up
way-up-right = up-right
way-right = right
way-down-right = down-right
way-down = down
way-down-left = down-left
way-left = left
way-up-left = up-left
crowded-cell = Cell
crowded-pieces = On it
tree-node = Node
tree-parent = Parent
tree-value = Value
legend-teams = the head of { $label } A; A2 is second from the head
legend-overflow = + means that the cell holds more, which the table lists
legend-marked = what the step speaks of
legend-changed = changed in this step

critique-whole = The answer is { $right }, not { $given }.
critique-whole-missing = The answer is { $right }, and yours is empty.
critique-whole-kind = The answer must be { $right }, and yours is { $given }.
critique-value = You have { $given } for { $place }, and it should be { $right }.
critique-kind = You have { $given } for { $place }, and it must be { $right }.
critique-missing = The first that is missing is { $place }: { $right }.
critique-length = The answer has { $right } { $unit ->
        [line] { $right ->
            [one] line
           *[other] lines
        }
       *[other] { $right ->
            [one] value
           *[other] values
        }
    }, and yours has { $given }.
critique-inner-length = For { $place }, the length is { $right }, and yours is { $given }.
critique-first-round = It goes wrong in { $round } already.
critique-faulty-round = Your answer is right after { $previous } and goes wrong in { $round }.
critique-after-the-end = It goes wrong in { $round }, in which nothing should happen: all is over after { $last }.
critique-comes-from = It comes from { $round }.
critique-silent-rounds = What came before it and gave no output could not be checked, so the slip may be in any of that.
critique-working = This is how the right answer comes about.
place-answer = the answer
place-line = line { $number }
place-value = value no. { $number }
place-rest = from index { $index } on
place-within = { $place }, { $inner }
place-named = { $name } ({ $place })
kind-nothing = no value
kind-truth = true or false
kind-number = a number
kind-text = a string
kind-list = a list
kind-map = a map
