source-empty = { $name } is empty. Has it been saved?
source-binary = { $name } is not source code. To check a compiled stdin program, add --run "{"{}"}".
language-unknown = cannot tell the language of { $name }. banrye builds Python (.py), Java (.java), C++ (.cpp) and JavaScript (.js).
language-unsupported = { $name } is { $language }, which banrye does not build; it builds Python, Java, C++ and JavaScript. A program that reads stdin can run through a command of your own: see --run in `banrye check --help`.
command-unreadable = cannot read the command `{ $command }`: it is empty, or a quote is not closed

tool-missing = { $language } is not installed, or not on PATH. If you have it elsewhere, name it with --{ $flag }.
tool-chosen-fails = `{ $program }` was chosen for { $language }, but it is missing or is not a working { $language } toolchain.
tool-install = To install it, run this and then open a new terminal:
tool-failed = { $program } failed, and not because of your code
tool-ran-away = { $program } took too much time or memory, and was stopped
cannot-start = cannot start { $program }: { $cause }
driver-did-not-start = { $program } stopped before it reached your code
it-said = It said:

judge-has-package = the program needs { $package }, which is not installed here. The judge may have it, so this is no verdict. (A real test may forbid it.)
package-install = To install it, run this:
judge-has-module = this Python has no module { $module }, though the judge's may, so this is no verdict. Editors add such imports by themselves: if the program does not use it, delete that line.
judge-has-header = this compiler has no header <{ $header }>, though the judge's may, so this is no verdict. Check its spelling, do without it, or name a newer compiler with --cxx.
judge-has-newer = This is { $tool }, and the judge has { $least } or later. An error about something that this version lacks is not your code's fault: install a newer one.
judge-takes-no-package = Remove the `package` line before you submit. On Codetree it is a runtime error.
judge-has-input-file = Codetree has accepted programs that read "{ $name }" since 2025, but did not before. It is safer to remove that line.
judge-has-less-stack = On some inputs it recurses too deep for Java's usual stack, and was given a larger one here. The judge gives a StackOverflowError if a test goes as deep: use a loop with a stack of your own.

no-solution = There is no function named `solution`, which is what the judge calls.
no-main = There is no `main` (in Java, a static one), so the program cannot start.
wrong-signature = The arguments do not fit `solution`. Check the number, order and types of its parameters, and its return type.
pasted-space = Line { $line } has an invisible character ({ $code }) at column { $column }, which comes with code pasted from a web page. { $count ->
        [one] Replace it with an ordinary space.
       *[other] The file has { $count } of them; replace each with an ordinary space.
    }

style-assumed-function = It both has a `solution` and reads input, and was checked as a function. If the judge runs it as a whole program, add --style stdin.
style-assumed-stdin = It both has a `solution` and reads input, and was checked as a program that reads stdin. If the judge calls `solution`, add --style function.
java-instance-main = This `main` needs JDK 25 or later. If the judge's Java is older, write `public static void main(String[] args)` in a class.
javascript-module = It is an ES module (`import`, `export` or a top-level `await`). If the judge does not take those, use `require`.

death-bad-memory = It touched memory that is not its own (segmentation fault): an index out of range, or recursion without end.
death-division = It divided by zero.
death-abort = It aborted.
death-other = The system ended it (signal or status { $code }).

unstable-random = it uses random numbers
unstable-clock = it reads the clock
unstable-threads = it uses threads
unstable-set-order = it depends on the order of a set or on hash values, which change from run to run
unstable-uninitialised = it reads a variable or an array element that was never given a value
unstable-unknown = it depends on something beside its input, such as a file or the order of a hash table
