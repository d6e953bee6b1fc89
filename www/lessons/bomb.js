// The lesson on direction hints. `animateFigure` says what a figure's attributes mean. The id of a heading is its address.

const FIRST_SCREEN = "#bomb?size=25x33&limit=49&bomb=24,2";
const EVERY_BOMB = "#bomb?size=50x50&start=0,0&limit=6&mode=survey";

export default /* html */ `
<h2>Binary search</h2>
<p class="lead">A bomb is hidden behind one window of a building. A small flying robot, the <dfn>searcher</dfn>, waits
at another. It can jump to any window, near or far, and it wins by landing on the bomb. How few jumps are
<em>sure</em> to be enough?</p>
<p>By the end of this lesson you can answer that for any building, and write a program that does the jumping. The
pictures are live. Where one has a bar under it, ▶ plays the game, and the buttons on each side of ▶ go one jump back or
on. <b>Reset</b> always puts a picture back as you found it.</p>

<h3 id="bomb-lesson/hints">Windows and hints</h3>
<p>Two numbers name a window. <code>x</code> is its column, counted from the left. <code>y</code> is its row, counted
from the <em>top</em>. Both start at 0, so (0,0) is the top left window, and (5,1) is five columns to the right of it
and one row down. Take care: unlike in a graph in maths, going up makes <code>y</code> smaller.</p>
<p>Before each jump, the searcher gets a <dfn>hint</dfn>. It says which way the bomb lies, but not how far. A hint is
made of these letters:</p>
<table>
  <tr><th scope="col">Letter<th scope="col">The bomb is<th scope="col">So the bomb's
  <tr><th scope="row"><code>U</code><td>further up<td><code>y</code> is smaller than yours
  <tr><th scope="row"><code>D</code><td>further down<td><code>y</code> is larger than yours
  <tr><th scope="row"><code>L</code><td>to the left<td><code>x</code> is smaller than yours
  <tr><th scope="row"><code>R</code><td>to the right<td><code>x</code> is larger than yours
</table>
<p>Say that you are at (3,4). If the bomb is at (5,1), the hint is <code>UR</code>: up, and to the right. It need not
be exactly on the diagonal.</p>
<p>A letter that is missing tells you something too. If the bomb is at (5,4), the hint is just <code>R</code>.
<b>No <code>U</code> or <code>D</code> means that the bomb is in your own row.</b> In the same way, no <code>L</code>
or <code>R</code> means that it is in your own column. That makes eight hints in all: <code>U</code>, <code>UR</code>,
<code>R</code>, <code>DR</code>, <code>D</code>, <code>DL</code>, <code>L</code> and <code>UL</code>.</p>
<p>Try it. The yellow, <dfn>lit</dfn> windows are the ones where the bomb can still be, after all the hints so far. We
call them the <dfn>possible</dfn> windows. Their shades of yellow mean nothing.</p>
<figure aria-label="Find the bomb yourself" data-link="#bomb?size=8x8&start=3,4&limit=64&mode=play&secret=3&v=1">
  <figcaption>Click a window to jump there. The hint appears beside the searcher.</figcaption>
</figure>
<p>The numbered circles are your jumps, and the greyish windows are those that the latest hint ruled out. When you find
the bomb, the windows turn blue and purple: one shade for those that each hint ruled out. <b>Again</b> hides a new bomb.</p>

<h3 id="bomb-lesson/halving">Jump to the middle</h3>
<p>Begin with a building of a single row, where every hint is <code>L</code> or <code>R</code>. It has 16 windows,
numbered 0 to 15. The searcher starts at 0, and the bomb is at 13.</p>
<p>A rule for choosing the next jump is called a <dfn>strategy</dfn>. The obvious one is to move one window the way
that the hint points. We call it <b>step</b>. Here it takes 13 jumps.</p>
<p>A better strategy is to jump to the middle of the possible windows. We call it <b>bisect</b>, which means “cut in
two”. To find the middle, add the first and the last possible window, and divide by 2. If that leaves a half, round
down.</p>
<table>
  <tr><th scope="col">At<th scope="col">Hint<th scope="col">Possible<th scope="col">Jump to
  <tr><td>0<td><code>R</code><td>1 to 15<td>(1 + 15) ÷ 2 = 8
  <tr><td>8<td><code>R</code><td>9 to 15<td>(9 + 15) ÷ 2 = 12
  <tr><td>12<td><code>R</code><td>13 to 15<td>(13 + 15) ÷ 2 = 14
  <tr><td>14<td><code>L</code><td>only 13<td>13, the bomb
</table>
<p>Here are both strategies, step above and bisect below. You can see the red bomb, but the searcher cannot. The pink
dashed box shows the windows that bisect is still searching.</p>
<figure aria-label="A step at a time, against halving" class="one-row"
  data-link="#bomb?size=16x1&start=0,0&limit=15&bomb=13,0&strategy=step&versus=bisect&v=1">
  <figcaption>Press ▶. Then click another window to hide the bomb there.</figcaption>
</figure>
<p>Each jump of step rules out one window. Each jump of bisect rules out half of those that are left. Step is quicker
if the bomb is at 1, 2 or 3, but it may need 15 jumps. Bisect never needs more than 4 here. Halving again and again
like this is called <dfn>binary search</dfn>.</p>

<h3 id="bomb-lesson/par">How many jumps are enough?</h3>
<p>With one jump left, you are sure to win only if just one window is possible. With two jumps, you can cope with
three windows. Jump to the middle one. If the bomb is not there, the hint says <code>L</code> or <code>R</code>, and one
window is left for your last jump.</p>
<p>We say that two jumps <dfn>settle</dfn> three windows: whichever of the three hides the bomb, you land on it in
time. Three jumps settle seven: the middle one, and three on each side of it for the other two jumps. Each extra jump
doubles the number and adds one.</p>
<table>
  <tr><th scope="row">Jumps<td>1<td>2<td>3<td>4<td>5<td>6
  <tr><th scope="row">Windows settled<td>1<td>3<td>7<td>15<td>31<td>63
</table>
<p>No strategy can do better, because a jump that is off the middle leaves one side too large. And the numbers grow
fast: twenty jumps settle more than a million windows.</p>
<p>The next picture tries the bomb behind every window in turn. The number on a window is how many jumps bisect takes
if the bomb is there, and the more jumps, the darker its colour. The bomb is never at the searcher's own window, so a
row of 16 has 15 windows to search.</p>
<figure aria-label="The jumps for every bomb in a row" class="one-row">
  <fieldset class="switch">
    <legend>Windows in the row</legend>
    <label><input type="radio" data-link="#bomb?size=4x1&start=0,0&limit=9&mode=survey&v=1">4</label>
    <label><input type="radio" data-link="#bomb?size=8x1&start=0,0&limit=9&mode=survey&v=1">8</label>
    <label><input type="radio" data-link="#bomb?size=16x1&start=0,0&limit=9&mode=survey&v=1" checked>16</label>
    <label><input type="radio" data-link="#bomb?size=17x1&start=0,0&limit=9&mode=survey&v=1">17</label>
  </fieldset>
  <figcaption>Click a window to watch its game. “Play the worst” shows a game with the most jumps.</figcaption>
</figure>
<p>In the row of 16, no number is above 4. The row of 17 has 16 windows to search, one more than four jumps settle, and
so a 5 appears.</p>
<p>The fewest jumps that are <em>sure</em> to be enough are called the game's <dfn>par</dfn>, a word from golf. If you
start at one end of the row of 16, par is 4. You can beat par by luck, but you cannot count on it. In the next picture
the bomb dodges, so luck cannot help. After each jump it secretly moves to the side with more possible windows, so all the hints so far stay true.</p>
<figure aria-label="A bomb that dodges" class="one-row" data-shows="par"
  data-link="#bomb?size=16x1&start=0,0&limit=64&mode=hard&v=1">
  <figcaption>Click a window to jump there. Can you catch it in four jumps?</figcaption>
</figure>

<h3 id="bomb-lesson/start">The first hint is free</h3>
<p>So far the searcher has started at the end of the row. Now let it start further in. The first hint comes
<em>before</em> the first jump, so it costs nothing, and it already rules out one whole side of the start. You will only
ever search one side. At worst that is the longer one, so <b>only the longer side counts for par</b>.</p>
<p>Take a row of 15 windows. From window 0, there are 14 windows to the right. Three jumps settle only 7, and four
settle 15, so par is 4. From window 7, there are 7 windows on each side, so par is 3. The row is the same, but par is
not.</p>
<figure aria-label="Par depends on the start" class="one-row" data-shows="par"
  data-link="#bomb?size=15x1&start=0,0&limit=9&mode=survey&v=1">
  <figcaption>Drag the searcher to window 7, and then to others. Watch par and the numbers change.</figcaption>
</figure>

<h3 id="bomb-lesson/bounds">A whole building</h3>
<p>In a whole building, each hint answers two questions at once: left or right, and up or down? So you can run two
binary searches together, one for the column and one for the row. Each jump goes to the middle column <em>and</em> the
middle row.</p>
<p>The possible windows always form a rectangle. To remember <em>all</em> the hints so far, a program needs only that
rectangle's four edges, or <dfn>bounds</dfn>. <code>left</code> and <code>right</code> are its first and last column.
<code>top</code> and <code>bottom</code> are its first and last row. Your program will be a loop that reads a hint and
then jumps. Set the bounds once, before that loop, to the whole building.
After that they only move inwards. If you set them afresh for each hint, you forget the earlier hints.</p>
<p>Suppose that you are in column 8, and the hint has an <code>R</code>. The bomb is to the right, so it is not in
column 8 itself, and <code>left</code> becomes 9. In general, <code>left = x + 1</code>. The other letters work in the
same way. Here is a game in a building 16 wide and 16 high, with the bomb at (13,4):</p>
<table>
  <tr><th scope="col">At<th scope="col">Hint<th scope="col">left, right<th scope="col">top, bottom<th scope="col">Jump to
  <tr><td colspan="2">Before any hint<td>0, 15<td>0, 15<td>
  <tr><td>(0,0)<td><code>DR</code><td><b>1</b>, 15<td><b>1</b>, 15<td>(8,8)
  <tr><td>(8,8)<td><code>UR</code><td><b>9</b>, 15<td>1, <b>7</b><td>(12,4)
  <tr><td>(12,4)<td><code>R</code><td><b>13</b>, 15<td><b>4</b>, <b>4</b><td>(14,4)
  <tr><td>(14,4)<td><code>L</code><td>13, <b>13</b><td>4, 4<td>(13,4)
</table>
<p>Look at the hint <code>R</code>. It has no <code>U</code> or <code>D</code>, so the bomb is in this very row, and
both <code>top</code> and <code>bottom</code> become 4.</p>
<p>The next picture plays that game beside its code. It is nearly Python, but leaves out the reading and printing.
 <code>W</code> and <code>H</code> are the building's width and
height. <code>"L" in hint</code> is true if the hint contains the letter L.
<code>elif</code> is short for “else if”, and <code>//</code> divides and rounds down. A line such as
<code>top, bottom = y, y</code> sets two variables at once. Each round of the loop ends with a jump to the new
<code>x</code> and <code>y</code>. Under the code are the bounds after the latest hint, and the window where the searcher
stands.</p>
<figure aria-label="Bisect in a building, with its code" data-shows="code"
  data-link="#bomb?size=16x16&start=0,0&limit=64&bomb=13,4&v=1">
  <figcaption>Go one jump at a time, and see which lines run. Click to hide the bomb elsewhere.</figcaption>
</figure>

<h3 id="bomb-lesson/first-screen">Par in a building</h3>
<p>The two searches share their jumps, so you do not add them up. The game lasts as long as the longer one. To find
par, count the windows on each of the four sides of the start, take the largest count, and see how many jumps settle
that many.</p>
<p>Try it on the building that this site opens with. It is 25 wide and 33 high, so its columns are 0 to 24 and its
rows are 0 to 32. The searcher starts at (2,29). That leaves 2 columns to the left, 22 to the right, 29 rows above and 3
below. The largest count is 29. Four jumps settle only 15, and five settle 31. So <b>par is 5</b>.</p>
<p>You might have expected 6, since 33 rows are more than 31. But the free first hint leaves at most 29 of them. Par is
6 only if the searcher starts in the very top or bottom row, with 32 rows on one side.</p>
<figure aria-label="Par on the first screen" data-shows="par">
  <fieldset class="switch">
    <legend>Start</legend>
    <label><input type="radio" data-link="${FIRST_SCREEN}&start=2,29&v=1" checked>(2,29)</label>
    <label><input type="radio" data-link="${FIRST_SCREEN}&start=12,16&v=1">(12,16)</label>
    <label><input type="radio" data-link="${FIRST_SCREEN}&start=2,32&v=1">(2,32)</label>
  </fieldset>
  <figcaption>Choose a start, or drag the searcher anywhere. Work out par, and compare yours with the one below.</figcaption>
</figure>

<h3 id="bomb-lesson/slip">A mistake that seven tests miss</h3>
<p>Binary search is easy to get <em>nearly</em> right. The strategy <b>slip</b> copies a mistake from a program that
someone published. It differs from bisect only when the hint is just <code>L</code>. That hint has no <code>U</code> or
<code>D</code>, so the bomb is in the same row, and <code>top</code> and <code>bottom</code> should both become
<code>y</code>. Slip sets <code>bottom</code>, but then sets <code>left</code> to <code>x</code> in place of setting
<code>top</code>.</p>
<p>In the next game, jump 1 lands on (7,7), and the hint is <code>L</code>. Two things go wrong. First,
<code>top</code> stays 0, so slip leaves the bomb's row, and spends jumps 2 to 5 getting back to it. Second,
<code>left</code> becomes 7 while <code>right</code> becomes 6. The edges have <dfn>crossed</dfn>: the left one is to
the right of the right one. Their middle is (7 + 6) // 2 = 6, the column next to the searcher. The same happens at
each later <code>L</code>, so slip can no longer halve the columns. It takes 10 jumps, where bisect takes 3.</p>
<figure aria-label="The bug at work" data-shows="code par"
  data-link="#bomb?size=16x16&start=15,15&limit=64&bomb=1,7&strategy=slip&v=1">
  <figcaption>Go one jump at a time. After a plain L, slip's dashed box no longer fits the lit windows.</figcaption>
</figure>
<p>This puzzle comes from CodinGame, a website of programming puzzles, where it is called <i>Shadows of the Knight</i>.
There each game has a <dfn>limit</dfn>: the most jumps that you may use. If you have not landed on the bomb by then, you
lose. CodinGame tests a program on seven games, and slip wins all seven!</p>
<p>To catch it, try every bomb. The next building is 50 by 50, and both par and the limit are 6. A blue, green or
white window is a bomb that is found in time. A yellow, orange or red one takes too many jumps, so that game is lost. Those
windows are also <dfn>hatched</dfn>, which means drawn with slanting stripes.</p>
<figure aria-label="Every bomb of a building" data-shows="limit">
  <fieldset class="switch">
    <legend>Strategy</legend>
    <label><input type="radio" data-link="${EVERY_BOMB}&strategy=slip&v=1" checked>slip</label>
    <label><input type="radio" data-link="${EVERY_BOMB}&v=1">bisect</label>
  </fieldset>
  <figcaption>Click a window to watch the game with the bomb there.</figcaption>
</figure>
<p>Slip goes wrong only if it lands in the bomb's own row, to the right of the bomb. Here it loses 240 bombs of 2,499,
about one in ten. Pick seven bombs at random, and about half of the time slip finds all seven. So a few tests prove
little.</p>

<h3 id="bomb-lesson/task">Your task</h3>
<p>Write bisect yourself. A program that plays the game is called a <dfn>solver</dfn>. It talks to another program, the
<dfn>judge</dfn>, which hides the bomb and gives the hints. The judge's lines are your solver's input, just as if
someone typed them: in Python, <code>input()</code> reads one. Your solver answers by printing.</p>
<p>First it reads three lines: the width and the height, then the limit, then the start's <code>x</code> and
<code>y</code>. After that it loops: read one hint, and print one jump. This is the game in the 16 by 16
building again, with the bomb at (13,4):</p>
<table>
  <tr><th scope="col">It reads<th scope="col">It prints<th scope="col">Meaning
  <tr><td><code>16 16</code><td><td>Width and height
  <tr><td><code>5</code><td><td>The limit
  <tr><td><code>0 0</code><td><td>The start
  <tr><td><code>DR</code><td><code>8 8</code><td>Jump 1
  <tr><td><code>UR</code><td><code>12 4</code><td>Jump 2
  <tr><td><code>R</code><td><code>14 4</code><td>Jump 3
  <tr><td><code>L</code><td><code>13 4</code><td>Jump 4 wins
</table>
<ul>
  <li>Print <b>exactly one line for each hint</b>: <code>x</code>, a space, then <code>y</code>, as whole numbers.
  Print nothing else, not even a question such as “Hint?”, because the judge takes every line for a jump.
  <li>Round down when you halve. Python has <code>//</code> for that. In JavaScript and TypeScript, use
  <code>Math.floor</code>. In C and C++, <code>/</code> on whole numbers does it already.
  <li>The judge does not tell you where you are after a jump. Keep your own <code>x</code> and <code>y</code> up to
  date.
  <li>Stay inside the building. A jump outside it loses the game.
  <li>The loop needs no end. The judge stops your solver when the game is over, and starts it afresh for the next one.
</ul>
<p>The button below opens an editor. Unless you have code there already, it holds a starter that reads the input for
you. Its line with “heard” prints a note for you, called <dfn>debug output</dfn>, which the judge does not read.
Choose your language, fill in the loop and press <b>Run</b>. The judge plays over a thousand games. If your solver
loses any, you can watch a small one that it lost.</p>
<p><button type="button" class="primary" data-opens-solver>Open Your solver</button></p>
<p>When it passes, go on to the next lesson: <a href="#distance-lesson">Warmer and colder</a>.</p>
`;
