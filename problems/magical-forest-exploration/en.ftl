title = Exploring the magic forest
rules =
    k golems come down, one by one, into a forest of r rows and c columns that is walled on all sides but the north. A golem is a cross of five cells. It starts wholly above the forest, with its centre in a given column and its exit on a given arm: 0 north, 1 east, 2 south, 3 west.
    For as long as it can, it takes the first of these that has room: a step south; a step west and then south, which turns the exit anticlockwise; a step east and then south, which turns it clockwise.
    If part of it is then outside, the forest is emptied, and that golem scores nothing. Otherwise its spirit goes as far south as it can. A spirit moves freely within a golem, and from a golem's exit onto any golem beside that cell.
    Print the sum of the rows that the spirits reach.

round = Golem { $round }
step-start = The forest is empty at the start.
step-land = It comes down column { $column } and stops with its centre on { $centre }. Its exit faces { $exit }.
step-clear = It comes down column { $column } and stops with a part outside, so the forest is emptied.
step-walk = Its spirit reaches row { $row }.
fact-golems = Forest
fact-exits = Exits
    .mark = E
fact-total = Sum of the rows

trait-only-head-out = only a golem's top cell is left outside
trait-just-fits = a golem stops with its top cell in the first row
trait-goes-on-after-clearing = another golem comes after the forest is emptied
trait-rolls-outside = a golem rolls before it enters the forest
trait-rolls-partly-outside = a golem rolls while a part of it is above the forest
trait-rolls-west = a golem rolls west
trait-exit-north-to-west = a roll west turns an exit from north (0) to west (3)
trait-rolls-east = a golem rolls east
trait-east-after-half-roll = a golem has room to step west but not then south, and so rolls east
trait-drops-after-roll = a golem goes straight south again after a roll
trait-no-room-beside = a roll is barred only at its sideways step
trait-exit-leads-lower = a spirit gets lower by leaving through its golem's exit
trait-ends-on-own-exit = the lowest cell that a spirit's search reaches is its own golem's exit
trait-second-change = a spirit changes golems more than once
trait-onto-later-golem = a spirit steps from an exit onto a golem that landed later

family-fall = A golem ends up in the wrong place or faces the wrong way. Look at where it starts, at the cells that a roll needs, and at how its exit turns.
mistake-starts-too-low = Its golems never roll while they are wholly above the forest. Look at the starting row, and at whether your range test lets a roll use the three rows above the forest.
mistake-no-roll-with-centre-outside = A golem never rolls while its centre is above the forest. Look at the range test for a roll: the three rows above the forest count as free.
mistake-no-roll-with-top-outside = A golem rolls only once all of it is in the forest. Look at the range test for a roll: the three rows above the forest count as free.
mistake-rolls-through = It lets a golem roll whenever the place where it would end is free. Look at the cells of the sideways step, which must be free too.
mistake-top-wraps-round = Near the top, golems on the forest's floor bar a roll. Look for a negative row index in the test for a roll: it reads the last rows.
mistake-east-before-west = A golem that can roll either way rolls east. Look at the order of your tests, and at which offsets are west.
mistake-stops-at-half-roll = A golem that can step west but not then south never tries east. Look at what follows when the second half of a roll west is barred.
mistake-rolls-on = After a roll, a golem rolls again although it could go straight south. Look at your loops: every move starts again with south, then west, then east.
mistake-no-drop-after-roll = Once a golem has rolled, it never goes straight south again. Look at your loops: every move starts again with south.
mistake-east-and-west-swapped = It takes an exit given as east for west, and the other way round. Look at the order of your directions: 0 north, 1 east, 2 south, 3 west.
mistake-exit-never-turns = An exit keeps its direction when the golem rolls. Look at whether the turned direction is stored, and is the one that marks the exit.
mistake-exit-turns-backward = It turns the exit the wrong way in a roll. Look at the order of your directions and at the sign: west is anticlockwise, east is clockwise.
mistake-head-may-stick-out = It keeps a golem whose top cell is outside the forest. Look at the row in your test for emptying the forest.
mistake-first-row-is-outside = It empties the forest when a golem's top cell is in the first row, which is inside. Look at the row in your test for emptying the forest.

family-spirit = A spirit reaches the wrong cells. Look at when it may step onto another golem: only from the exit of the one that it is on.
mistake-old-exits-stay = After the forest is emptied, the old golems' exits still count. Look at whether you clear the exits along with the board.
mistake-one-change-only = A spirit changes golems only once. Look at whether the search goes on through the exits of the golems that it reaches.
mistake-exits-work-both-ways = A spirit also leaves a golem by stepping onto another golem's exit. Look at which cell you test: the one that it leaves must be an exit.
mistake-exits-ignored = A spirit steps onto any golem that touches its own. Look at whether your search tells golems apart, and leaves one only from its exit.
mistake-never-north = A spirit never steps north. Look at the directions of your search: the way down may start at an exit on top.
mistake-rows-remembered = A spirit misses a way that a later golem opened at an earlier golem's exit. If you store each golem's row or its links as it lands, look at whether later golems update them.
