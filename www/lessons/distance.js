// The lesson on distance hints. `animateFigure` says what a figure's attributes mean. The id of a heading is its address.

/**
 * The link to a recorded game.
 * @param {string} game its size, start, bomb and limit
 * @param {string} jumps
 */
const recorded = (game, jumps) => `#bomb?${game}&hints=distance&mode=replay&jumps=${jumps}&v=1`;

const MIRRORED = recorded("size=16x1&start=4,0&bomb=9,0&limit=20", "11,0_12,0_7,0_10,0_9,0");
const STANDS_STILL = recorded("size=15x1&start=7,0&bomb=11,0&limit=3", "7,0_7,0_7,0");
const STEPS_ASIDE = recorded("size=15x1&start=7,0&bomb=11,0&limit=3", "8,0_14,0_11,0");
const BY_A_WALL = "size=32x1&start=10,0&bomb=1,0&limit=20";
const MIRRORS_FROM_WALL = recorded(BY_A_WALL, "21,0_0,0_10,0_0,0_4,0_0,0_1,0");
const HALVES_FROM_WALL = recorded(BY_A_WALL, "21,0_0,0_5,0_0,0_1,0");
const COLUMN_THEN_ROW = recorded("size=16x8&start=4,1&bomb=9,6&limit=12", "11,1_12,1_7,1_10,1_10,6_10,5_10,7_9,6");

export default /* html */ `
<h2>Warmer and colder</h2>
<p class="lead">The same building, the same searcher, and a hidden bomb. But now no hint tells you which way to go. You
only hear whether your last jump took you nearer to the bomb. Can you still halve the possible windows?</p>
<p>This lesson builds on <a href="#bomb-lesson">Binary search</a>, so read that one first.</p>

<h3 id="distance-lesson/hints">A jump draws a line</h3>
<p>Each hint compares two distances to the bomb, measured in a straight line: from the window that you have just left,
and from the one that you are at now.</p>
<table>
  <tr><th scope="col">Hint<th scope="col">Meaning
  <tr><th scope="row"><code>WARMER</code><td>You are nearer to the bomb than before
  <tr><th scope="row"><code>COLDER</code><td>You are further from it than before
  <tr><th scope="row"><code>SAME</code><td>You are just as far from it as before
  <tr><th scope="row"><code>UNKNOWN</code><td>The first hint: you have not jumped yet
</table>
<p>Take a single row, and jump from window 2 to window 8. Halfway between them is (2 + 8) ÷ 2 = 5. Picture a line
there. Every window to the right of the line is nearer to 8, and every window to the left of it is nearer to 2. So
<code>WARMER</code> means that the bomb is at 6 or more, <code>COLDER</code> means 4 or less, and <code>SAME</code>
means exactly 5.</p>
<p>So <b>a hint tells you on which side of the halfway line the bomb is</b>. The pictures draw that line in white. As
before, the possible windows are lit. A window that you have stood on goes dark too, since the bomb was not there.</p>
<figure aria-label="A jump draws a line" class="one-row"
  data-link="#bomb?size=16x1&start=2,0&limit=64&hints=distance&mode=play&secret=3&v=1">
  <figcaption>Click a window to jump there, and see the line. Try window 8 first.</figcaption>
</figure>

<h3 id="distance-lesson/mirror">The mirror jump</h3>
<p>Keep two bounds: <code>low</code> is the first column where the bomb can be, and <code>high</code> is the last. To
halve the columns between them, it is the <em>line</em> that must fall in their middle. So do not jump <em>to</em> the
middle. Jump <em>over</em> it, and land as far beyond it as you were before it, like your image in a mirror.</p>
<p>You are at <code>x</code>, and will jump to <code>target</code>. The line is at (x + target) ÷ 2, and the middle is at
(low + high) ÷ 2. They are equal when:</p>
<pre>target = low + high - x</pre>
<p>That is the <dfn>mirror jump</dfn>. When its hint comes, work out the side. If you jumped to the right,
<code>WARMER</code> means right of the line and <code>COLDER</code> means left. If you jumped to the left, it is the
other way round. Then move one bound in, as far as the line:</p>
<pre>total = x + target
warmer = hint == "WARMER"
went_right = target &gt; x
if hint == "SAME":
    low = total // 2
    high = total // 2
elif warmer == went_right:
    low = max(low, total // 2 + 1)
else:
    high = min(high, (total - 1) // 2)
x = target</pre>
<p><code>warmer</code> and <code>went_right</code> are each true or false. If both are true, or both are false, the
bomb is right of the line.</p>
<p>The line is at half of <code>total</code>, and <code>//</code> divides and rounds down. If <code>total</code> is 15,
the line is at 7½, so the first window to its right is <code>total // 2 + 1</code> = 8, and the last to its left is
<code>(total - 1) // 2</code> = 7. If it is 10, the line is at 5, and those windows are 6 and 4.
 <code>max</code> picks the larger of two numbers and <code>min</code> the smaller. They keep a bound from
moving outwards, which would forget an earlier hint.</p>
<p>Here is a row of 16 windows, with the start at 4 and the bomb at 9:</p>
<table>
  <tr><th scope="col">low, high<th scope="col">Jump<th scope="col">Line<th scope="col">Hint<th scope="col">Side
  <tr><td>0, 15<td>4 to 11<td>7½<td><code>WARMER</code><td>right
  <tr><td>8, 15<td>11 to 12<td>11½<td><code>COLDER</code><td>left
  <tr><td>8, 11<td>12 to 7<td>9½<td><code>WARMER</code><td>left
  <tr><td>8, 9<td>7 to 10<td>8½<td><code>WARMER</code><td>right
  <tr><td>9, 9<td>10 to 9<td colspan="3">Found
</table>
<figure aria-label="Mirror jumps" class="one-row" data-link="${MIRRORED}">
  <figcaption>The game in the table. Go through it one jump at a time.</figcaption>
</figure>
<p>Jumps 3 and 4 land on dark windows. That is fine: they are there to put the line in the right place. Once
<code>low</code> and <code>high</code> are equal, you know where the bomb is, but you still have to jump onto it.</p>

<h3 id="distance-lesson/standing-still">Never stand still</h3>
<p>If you are exactly in the middle, your mirror image is you. In a row of 15, from window 7, the mirror jump goes to
0 + 14 − 7 = 7. You have not moved, so the hint is <code>SAME</code> wherever the bomb is. That wastes a jump. Worse, the
code above now believes that the bomb is at 7, and so it never finds it.</p>
<p>So <b>if <code>target</code> equals <code>x</code>, add 1 to <code>target</code></b>. The jump from 7 to 8 puts the line at
7½, which is as near to the middle as you can get.</p>
<figure aria-label="Standing still" class="one-row">
  <fieldset class="switch">
    <legend>In the middle</legend>
    <label><input type="radio" data-link="${STANDS_STILL}" checked>Stand still</label>
    <label><input type="radio" data-link="${STEPS_ASIDE}">Add 1</label>
  </fieldset>
  <figcaption>Play both games, and see whether any windows go dark. Each has a limit of 3 jumps.</figcaption>
</figure>

<h3 id="distance-lesson/walls">Near a wall</h3>
<p>The mirror image may be outside the building. Take a row of 32, with the start at 10 and the bomb at 1. The first
jump goes to 21, and is <code>COLDER</code>, which leaves 0 to 15. The next would go to 0 + 15 − 21 = −6, and a jump
outside loses the game. So <b>stop at the wall</b>: jump to 0. The line falls at 10½, which leaves 0 to 10.</p>
<p>Now comes a trap. From the wall, the mirror jump goes to 10, and leaves 0 to 4. The next mirror image is outside
again, so you go back to 0. But that draws the same line as before, and tells you nothing new. While the bomb is near the
wall, every second jump is wasted. In a large building, you run out of jumps.</p>
<p>The cure: <b>when you stand at a wall, jump to the middle of <code>low</code> and <code>high</code></b>, and not over
it. From 0, with 0 to 10 left, jump to 5. The line falls at 2½, a quarter of the way along. If the bomb is on the
wall's side, only a quarter of the windows are left. Going back to the wall wasted one jump, but this one does the work
of two. If the bomb is on the other side, the windows that are left no longer touch the wall, and there is more room for
mirror jumps.</p>
<figure aria-label="Near a wall" class="one-row">
  <fieldset class="switch">
    <legend>From a wall</legend>
    <label><input type="radio" data-link="${MIRRORS_FROM_WALL}" checked>Mirror</label>
    <label><input type="radio" data-link="${HALVES_FROM_WALL}">To the middle</label>
  </fieldset>
  <figcaption>Play both games. One takes 7 jumps, and the other 5.</figcaption>
</figure>
<p>Here are all the rules for choosing a jump. <code>last</code> is the number of the last column, which is the width
less 1.</p>
<pre>if x == 0 or x == last:
    target = (low + high) // 2
else:
    target = low + high - x
if target &lt; 0: target = 0
if target &gt; last: target = last
if target == x: target = x + 1</pre>

<h3 id="distance-lesson/building">First the column, then the row</h3>
<p>In a whole building, a slanting jump draws a slanting line, which four bounds cannot describe. So change one thing
at a time. If you jump along a row, the line is upright, and the hint is about columns alone, whichever row the bomb is
in.</p>
<ol>
  <li>Keep <code>y</code> as it is, and search for the column until <code>low</code> equals <code>high</code>.
  Remember that column. You need not jump to it yet.
  <li>Keep <code>x</code> as it is, and search for the row by the same rules. Begin with <code>low</code> at 0, and
  with <code>high</code> and <code>last</code> at the height less 1. Copy the code for the column, and change
  <code>x</code> to <code>y</code>. A larger <code>y</code> is further down, so “right” now means “down”.
  <li>Jump to the column and the row that you have found.
</ol>
<figure aria-label="The column, then the row" data-link="${COLUMN_THEN_ROW}">
  <figcaption>Jumps 1 to 4 find the column. Jumps 5 to 7 find the row, and jump 8 lands.</figcaption>
</figure>
<p>The two searches no longer share their jumps, so a game takes about twice as many as it did with directions.</p>

<h3 id="distance-lesson/task">Your task</h3>
<p>Write a solver for these hints. As before, it reads the width and height, the limit and the start, and then prints
one line for each hint. The first hint is always <code>UNKNOWN</code>: read it, and ignore it. Each later hint is about
the jump that you printed just before it. This is the game in the last picture:</p>
<table>
  <tr><th scope="col">It reads<th scope="col">It prints<th scope="col">What it now knows
  <tr><td><code>16 8</code><td><td>Width and height
  <tr><td><code>12</code><td><td>The limit
  <tr><td><code>4 1</code><td><td>The start
  <tr><td><code>UNKNOWN</code><td><code>11 1</code><td>Columns 0 to 15
  <tr><td><code>WARMER</code><td><code>12 1</code><td>Columns 8 to 15
  <tr><td><code>COLDER</code><td><code>7 1</code><td>Columns 8 to 11
  <tr><td><code>WARMER</code><td><code>10 1</code><td>Columns 8 to 9
  <tr><td><code>WARMER</code><td><code>10 6</code><td>Column 9; rows 0 to 7
  <tr><td><code>WARMER</code><td><code>10 5</code><td>Rows 4 to 7
  <tr><td><code>COLDER</code><td><code>10 7</code><td>Rows 6 to 7
  <tr><td><code>SAME</code><td><code>9 6</code><td>The bomb is at (9,6)
</table>
<p>It is easiest to read <code>UNKNOWN</code> first, and then write two loops, one after the other. Each runs while
<code>low &lt; high</code>: choose a jump, print it, read its hint, and move a bound. After both loops, print the last
jump. The starter in the editor has one loop of another shape: keep its lines that read the building, and replace the
loop with yours.</p>
<p>The judge uses CodinGame's eight buildings for this puzzle, the largest 8,000 by 8,000 with a limit of 31. The rules
in this lesson find every bomb in all eight in time. The verdict calls CodinGame's own eight games the “observed
games”. Beside your jumps it shows those of <b>cut</b>, the best strategy on this site.</p>
<p><button type="button" class="primary" data-opens-solver>Open Your solver</button></p>
<p>The last lesson is about another puzzle: <a href="#maze-lesson">Wall following</a>.</p>
`;
