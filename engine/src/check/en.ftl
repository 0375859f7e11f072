difference-line = line { $line }
difference-item = item { $item }
difference-line-item = line { $line }, item { $item }
difference = The first difference is at { $place }: expected { $expected }, got { $actual }.
difference-nothing = nothing
layout-spaces = The values are right, but line { $line } differs in its spaces.
layout-lines = The values are right, but the layout differs. The answer is on { $expected } { $expected ->
        [one] line
       *[other] lines
    }, and yours is on { $actual }.
layout-items = The values are right, but the layout differs. Line { $line } should have { $expected } of them, and has { $actual }.
layout-brackets = The values are right, but the layout differs. Print them without brackets, commas or quotes.
returned-nothing = `solution` returned nothing. Is a `return` missing?
printed-nothing = It printed nothing.
checker-rejects = The checker rejects your answer. { $said }

ending-never-returned = It exited (code { $code }) before `solution` returned.
ending-exit-code = It exited with code { $code }.
ending-time = It did not finish within { $seconds } s.
ending-memory = It needed more than { $mebibytes } MiB of memory.
ending-output = It printed more than { $mebibytes } MiB.
fails-at-size = The input has { $size }.
fails-from-size = It passes at { $passed }, and fails at { $size }.
slow-from-size = On growing inputs it is still quick at { $quick }, and slow from { $size }.
also-undefined = It also has undefined behaviour{ $line ->
        [0] {""}
       *[other] {" "}on line { $line }
    }. { $seen ->
        [passed] That also happens on inputs that it gets right. Mend it too.
       *[wrong-answer] Wrong answers also come on inputs without it, so look for another cause first: this may be only its effect.
    } { $what }
cause-may-be-earlier = The cause may lie before the line that it stopped on: an earlier step may have left a bad value.
game-never-ends = On this input all should be over after { $last }. If it is your main loop that never ends, look first at the steps that it runs: one wrong choice can leave a game that cannot finish.
also-wrong = This was seen on another input, where it runs to the end and gives a wrong answer: `{ $input }`
over-before-the-last-round = On this input all is over after { $last }, so nothing should happen in { $next }. Does your loop end there?
undefined-but-right = Its answers were right on every input tried, so the judge may well accept it. Another compiler or input could break it.
unstable = On this same input it failed in { $failures } of { $runs } fresh runs. The likely reason: { $reason }.

role-reference = reference
role-generator = generator
role-checker = checker
helper-broken = the { $role } { $name } failed, which says nothing about your program. { $how }
input-may-be-invalid = If the statement rules this input out, the description or generator is too loose. Make it keep that rule:
reference-is-wrong = the reference { $name } is itself wrong on this input, so it cannot judge your program. This problem needs no --against.
reference-unstable = the reference { $name } gives different answers to the same input, so it cannot judge your program
reference-took-back = a reference failed on an input that it had answered before, so it cannot judge your program
reference-fails-sample = the reference { $name } does not give the statement's answer to a sample, so it cannot judge your program. Is it for this problem? If several answers are right, add --checker. If the sample was misread, mend its line in the description.
references-differ = the references give different answers, so there is no right one to go by
label-sample = The sample
skipped-too-many = only { $ran } inputs could be checked and { $count } were skipped, which is no pass. On the smallest of those,
skipped-few = Inputs skipped because a reference failed on them: { $count }.
skipped-many = A reference failed on { $count } { $count ->
        [one] input, which was
       *[other] inputs, which were
    } skipped. That is many: --gen probably allows what the statement rules out, and such an input can also make a right program look wrong.
skipped-disputed = The references differ on { $count } { $count ->
        [one] input, which counts
       *[other] inputs, which count
    } against nobody. Either one of them is wrong, or the statement rules such inputs out, or several answers are right (see --checker). The smallest:
generator-printed-nothing = the generator { $name } printed no input
generator-too-large = the generator { $name } printed an input larger than the limit of { $mebibytes } MiB
generated-invalid = This input came from { $name }:

note-skipped-lines = `solution` was checked without the test code on { $count ->
        [one] line
       *[other] lines
    } { $lines }.
note-less-confirmed = { $count ->
        [0] No accepted solution has
        [one] Only one accepted solution has
       *[other] Only { $count } accepted solutions have
    } been checked against our solver for this problem. If you think that "Expected" is wrong, work this input out from the statement.
note-near-limit = An input ran out of time, and then finished when it was run alone. Unless this machine was busy, your program is close to the limit and may time out on the judge.
note-main-not-run = `solution` was checked without running `main`.
note-input-file = It has code that opens "{ $name }", so it was given the input in that file too.
note-debug-lines = It prints more lines than the answer has; only the end was judged.
cleanup-input-file = It reads "{ $name }", which the judge does not have (of the judges we know, only Codetree has such a file, "input.txt"). Remove that line and read standard input.
cleanup-output-file = It writes to "{ $name }", which the judge does not read. Remove that line and print to standard output.
cleanup-test-calls = The test code on { $count ->
        [one] line
       *[other] lines
    } { $lines } runs on the judge too, and then the file fails. Remove it.
cleanup-debug-lines = It prints other lines (empty ones count) before the answer, and the judge compares all of the output. Remove the debug prints.

contrast = It fails on { $failing } of { $with } inputs where { $kind }, and on { $failing_others ->
        [0] none
       *[other] only { $failing_others }
    } of the other { $others }.
contrast-constant = It answers { $answer } on all { $count } inputs tried, and so fails on { $failing }. Look at whether its answer is ever updated.
contrast-either = { $first } or { $second }

slow-stuck = When it was stopped, it was still in the loop on line { $line }, which had gone round at least { $turns } times without ending.
slow-line = Most of its time goes to line { $line }.
slow-loop = Most of its time goes to the loop on line { $line }, which had gone round at least { $turns } times when it was stopped.
slow-function = Most of its time goes to `{ $name }` on line { $line }, which had been called at least { $turns } times when it was stopped.
slow-search = The search `{ $name }` on line { $line } had been called at least { $turns } times. Look first at whether it makes one choice many times over, or could stop sooner.
slow-busiest-loop = The busiest loop is on line { $line }, and had gone round at least { $turns } times.
slow-within = The loop on line { $line } was running all that time.
slow-growth = Each time { $sizes } { $count ->
        [one] doubles
       *[other] double together
    }, it takes about { $factor ->
        [2] twice
       *[other] { $factor } times
    } as long ({ $times } s).
slow-projection = At that rate, this input would take about { $count } { $unit ->
       *[seconds] s
        [minutes] minutes
        [hours] hours
    }.
