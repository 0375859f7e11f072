locate-until = Your `{ $variable }` is right until { $count ->
        [one] this step
       *[other] these steps
    } of { $round }: { $captions }
locate-fresh = Your `{ $variable }` differs in { $count ->
        [one] this step
       *[other] these steps
    } of { $round }: { $captions }
locate-until-round = Your `{ $variable }` is right until { $round }.
locate-until-the-end = Your `{ $variable }` is right until all is over, after { $round }, but your loop goes on.
locate-without-round = Your `{ $variable }` differs from the right values at this step: { $captions }
locate-table = Your `{ $variable }` seems to hold { $name }, and ends up with a wrong entry.
locate-differs = Then { $place } should be { $right }, but is { $actual }.
locate-tally = Then the number of items at { $cell } in { $place } should be { $right }, but is { $count }.
locate-place = { $code } ({ $meaning })
locate-piece = no. { $number }
locate-cell = cell { $cell }
locate-counted-from = { $place } counting from { $first }
locate-own-number = { $own } in your numbering
locate-own-place = { $own } in your numbering ({ $stated } in the statement's)
locate-row = row
locate-column = column
locate-present = who should still be in the game
locate-gone = who should be out of the game
locate-some = 1 or more
locate-unset = 0 or not set
locate-empty = empty
locate-filled = non-empty
locate-positive = greater than 0
locate-up-to = from 1 to { $most }
locate-negative = negative
locate-not-negative = 0 or more
locate-other-than = other than { $value }
locate-length = a list of length { $count }
locate-sum = a list that adds up to { $sum }
locate-items = [{ $items }]
locate-line = Line { $line }
locate-line-in = Line { $line } in `{ $function }()`
locate-line-called = Line { $line } in `{ $function }()`, called from line { $caller },
locate-written = { $site } wrote it.
locate-written-after-call = { $site } wrote it, after `{ $function }()` had ended at line { $line }.
locate-copied = Line { $line } wrote it. The same values were in `{ $variable }` before. { $site } wrote it there.
locate-uncalled = { $site } changed it, but on other inputs that line does so only in a step that is not due this time. Look at why it ran.
locate-came-after = It came after line { $line }.
locate-came-after-call = It came after line { $line }, where `{ $function }()` had ended at line { $end }.
locate-unwritten = No line changed it.
locate-unwritten-but-usually = No line changed it in this step. { $site } does so at other times.
locate-not-reached = This time it was not reached. The last line that ran on the way to it was line { $line }.
locate-unfollowed = It may have gone wrong earlier in these, which could not be compared with your variables: { $names }.
locate-material = That code also uses `{ $variable }`, from line { $line } in `{ $function }()`, which could not be checked.
locate-source = { $site } had last changed `{ $variable }`.
locate-blank = { $site } set it up so, and no line changed it.
locate-writes-others = { $site } writes other entries.
locate-first-of-table = Of the wrong entries, this got its value first. What that line reads, such as your own copy of the input, was not checked.
locate-effect-of-state = What follows may be only an effect, so no line is named. On other failing inputs these go wrong no later, so check them first: { $names }.
locate-passed = { $site } passed it to `{ $function }()`.
locate-agrees-in-part = On this input, these variables agree with our solver after every round: { $names }. These could not be confirmed, so check them first: { $gaps }.
locate-usual-exit = Look at the test that should end it. { $site } is where it ends on other inputs.
locate-no-exit = Look at the test that should end it. { $site } runs again.
locate-stopped = Your loop had ended by then, at line { $line }.
locate-agrees-in-rounds = On this input, these variables agree with our solver after every round: { $names }. Look at how the answer is made from them, and at whatever else you keep.
locate-agrees = On this input, these variables end with the same values as in our solver: { $names }. Look at how the answer is made from them.
locate-before = Before
locate-right = Right
locate-yours = Your { $variable }
locate-comparison = The step, side by side. In your own variable, what differs is marked.
locate-right-step = The step, as it should go.
locate-tables = The tables, side by side. In your own, what differs is marked.
