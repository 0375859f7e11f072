title = Tail catch
rules =
    m teams stand in single file on an n×n grid, each on a closed loop of its own. In each of k rounds every team moves one cell head first, and then a ball is thrown.
    The first n balls go left to right along the rows, from the top row down. The next n go bottom to top along the columns, from the left one. The next n go right to left, from the bottom row up. The last n go top to bottom, from the right column. After 4n rounds this repeats.
    Only the first person on the ball's line catches it. If that person is p-th from the head, the team scores p × p, and its head and tail swap. Print the total of all teams.
    In the grid, 0 is empty, 1 a head, 2 a body, 3 a tail and 4 free track. A team may fill its loop.
rule-closed-loops = each cell of track must touch exactly two others, with no fork or dead end
rule-one-head = each loop must have exactly one head (1)
rule-one-tail = each loop must have exactly one tail (3)
rule-body-after-head = a head must have a body (2) beside it
rule-unbroken = a team must stand in one unbroken line: its head, all its bodies, and its tail
rule-team-count = m must be the number of teams in the grid

step-start = The teams at the start, each traced from its head to its tail.
step-move = Every team moves one cell, head first.
throw = The ball goes { $way ->
        [right] left to right along row { $line }
        [up] up column { $line }
        [left] right to left along row { $line }
       *[down] down column { $line }
    }.
step-miss = { throw } Nobody catches it.
step-catch = { throw } The person at { $catcher } catches it, in place { $place } from the head: { $place } × { $place } = { $points }.
step-reverse = That team's head and tail swap.
fact-board = Board
    .cells = yes:+
    .legend = free track
fact-teams = Team
fact-total = Total

trait-full-loop = a team fills its loop, so that its head stands beside its tail
trait-full-loop-tail-catches = the catcher's place has to be counted for a tail that stands beside its head
trait-full-loop-rear-catches = a team fills its loop, with its head beside its tail, and its rear half catches
trait-one-free-cell = a team leaves just one cell of its loop free
trait-nearly-full-loop = a team leaves at most one cell of its loop free
trait-long-team = a team has four or more people
trait-several-teams = there are several teams
trait-past-side-1 = the game goes past round n, when the ball starts going up the columns
trait-past-side-2 = the game goes past round 2n, when the ball starts going right to left
trait-past-side-3 = the game goes past round 3n, when the ball starts going down the columns
trait-full-lap = the game reaches round 4n, the last throw of the ball's lap
trait-second-lap = the game goes past round 4n, when the throws start again
trait-tail-catches = a tail catches the ball
trait-head-catches = a head catches the ball
trait-mostly-full-loop = a team's people outnumber its free cells by five or more
trait-shared-line = two teams stand on one ball's line
trait-past-round-1 = the game goes past round 1
trait-miss = nobody catches some ball
trait-body-catches = someone between head and tail catches the ball
trait-bent-team = a team bends back between its head and the catcher
trait-second-catch = a team catches the ball more than once
trait-after-reversal = the game goes on after a team reverses

family-full-loop = It mishandles a team that fills its loop, where the head stands beside the tail and no cell is 4. Look at how you trace, move and count such a team.
traced-both-ways = Where a team fills its loop, it lists the team from the head in both directions at once, because the tail is beside the head too. Look at the search that collects a team: from the head it may step only to a body (2), never straight to the tail (3).
mistake-both-ways-udlr = { traced-both-ways }
mistake-both-ways-durl = { traced-both-ways }
mistake-both-ways-rldu = { traced-both-ways }
mistake-both-ways-urdl = { traced-both-ways }
mistake-both-ways-rdlu = { traced-both-ways }
mistake-both-ways-ruld = { traced-both-ways }
mistake-full-loop-still = It does not move a team that fills its loop. Look at how the head finds its next cell: there is no 4 then, and the head takes the cell that the tail leaves.
mistake-full-loop-backwards = It moves a team that fills its loop tail first. Look at how such a team is traced and moved: the head takes the tail's cell.
mistake-full-loop-no-answer = It gives no answer whenever a team fills its loop. Look for code that counts on a 4 beside the head or the tail, or on those two being apart.
mistake-shorter-way-round = Where a team fills its loop, it counts the catcher's place the shorter way round, across the gap between tail and head. Look at the search that measures the place: it must not step between the head and the tail.
mistake-tail-second = Where a team fills its loop, it counts the tail as second, because it stands beside the head. Look at the search that measures the place: the tail's place is always the team's length.

family-place = It finds the right catcher but gives the wrong points. Look at how the place is counted: the head is 1, and the points are the place squared.
mistake-place-from-zero = It counts the head as place 0. Look for an index that is squared without adding 1.
mistake-place-from-tail = It counts the catcher's place from the tail. Look at which end of your list is the head, and at whether the team is reversed before it scores.
mistake-place-from-first-head = After a reversal it still counts places from the old head. Look at whether the places are turned round along with the direction.
mistake-place-by-distance = It takes the catcher's place from the distance to the head in rows and columns, which is too small where a team bends back. Look at whether you count along the team, person by person.
mistake-not-squared = It scores the catcher's place itself. Look at the line that adds the points: they are the place squared.

family-side = It throws some side's balls along the wrong line or the wrong way. Compare the start and the direction of rounds n + 1, 2n + 1 and 3n + 1 with the statement's picture.
mistake-sides-3-4-order = It takes the lines of rounds 2n + 1 to 4n in the wrong order. Look at the row and column numbers there: the third side starts at the bottom row and the fourth at the right column.
mistake-side-2-order = It takes the columns of rounds n + 1 to 2n from the right. Look at the column number there: that side starts at the left column.
mistake-side-3-order = It takes the rows of rounds 2n + 1 to 3n from the top down. Look at the row number there: that side starts at the bottom row.
mistake-side-4-order = It takes the columns of rounds 3n + 1 to 4n from the left. Look at the column number there: that side starts at the right column.
mistake-up-down-swapped = It swaps up and down. Look at the direction of the column throws: up in rounds n + 1 to 2n, and down in rounds 3n + 1 to 4n.
mistake-side-2-direction = It throws from the top in rounds n + 1 to 2n. Look at the loop over that column: the ball starts at the bottom.
mistake-side-3-direction = It throws from the left in rounds 2n + 1 to 3n. Look at the loop over that row: the ball starts at the right.
mistake-side-4-direction = It throws from the bottom in rounds 3n + 1 to 4n. Look at the loop over that column: the ball starts at the top.

family-lap = It turns the round number into the wrong throw. Work out by hand which line your code picks in rounds 1, n + 1, 4n and 4n + 1.
mistake-one-round-ahead = It makes each throw one round early, starting with the second row. Look for a round number that counts from 1 in a formula that expects it to count from 0.
mistake-first-side-only = It throws every ball from the left, starting again after n rounds. Look at where the round number wraps: a lap has four sides and 4n rounds.
mistake-side-every-four = It changes the side every 4 rounds. Look at what the round number is divided by: a side lasts n rounds.
mistake-side-every-seven = It changes the side every 7 rounds on any grid. Look for the sample's 7 where n is needed.
mistake-round-4n-skipped = It throws no ball in rounds 4n, 8n and so on. Look at what happens when the round number modulo 4n is 0, and at the upper bound of the last side.
mistake-round-4n-misplaced = In rounds 4n, 8n and so on it throws down the right column instead of the left one. Look at what happens when the round number modulo 4n is 0.
mistake-lap-too-long = Its lap takes 4n + 1 rounds, the last without a ball. Look at where the round number wraps: round 4n + 1 is thrown like round 1.
mistake-no-second-lap = It scores nothing after round 4n. Look at whether the round number wraps, so that round 4n + 1 is thrown like round 1.
mistake-second-lap-no-answer = It gives no answer whenever the game goes past round 4n. Look at whether the round number wraps before it picks a side or a line.
mistake-stays-on-side-4 = After round 4n it keeps throwing from the top. Look for a last else branch that takes every later round: round 4n + 1 is thrown like round 1.

family-reach = Its ball misses a cell at the edge of the board. Look at the bounds of the loop along the line, which must visit all n cells.
mistake-stops-short = Its ball stops one cell before the far edge. Look at the bounds of the loop along the line, which must visit all n cells.
mistake-skips-first-cell = Its ball passes over the first cell of its line. Look for a loop that steps before it looks.

family-catcher = It picks the wrong catcher when several teams stand on the ball's line. Look at whether the first person that the ball meets, and nobody else, scores.
mistake-every-team-catches = It lets every team on the ball's line score and reverse. Look at whether the ball stops at the first person that it meets.
mistake-first-team-catches = When several teams stand on the ball's line, it gives the ball to the one found first in the grid, not to the one nearest the thrower. Look at the order of your loops: the line's cells must be the outer one, and the teams the inner.

mistake-no-reversal = It never reverses the team that catches the ball. Look at whether the swap of head and tail reaches the data that the next move uses.

mistake-throw-before-move = It throws the ball before the teams move. Look at the order of the steps in a round.
