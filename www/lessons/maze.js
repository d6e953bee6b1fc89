// The lesson on the maze. `animateFigure` says what a figure's attributes mean. The id of a heading is its address.

/**
 * The link to the maze that these walks describe.
 * @param {string} there
 * @param {string} back
 */
const walked = (there, back) => `#maze?first=${there}&second=${back}&v=1`;

const THERE = "WLWRWLWLWRRWRWLWWLWLWRRWRWRWWWLWLWWRWLWLWRRWWLW";
const BACK = "WRWLWLWRRWWLWLWWWLWWRRWWWRWRRWLWLWWWLWLWRRWLW";
const FOUR_ROOMS = walked("WWW", "WWLWLWRRWRWLW");
const LOOP = "#maze?size=6x4&in=1,0,n&out=4,3,s&walls=AnwrzmwslQD2uQ&v=1";

export default /* html */ `
<h2>Wall following</h2>
<p class="lead">Someone walks through a maze in the dark and then back again, and writes down every step and turn. You
never see the maze. Can you draw it, every wall, from their notes?</p>
<p>By the end of this lesson you can write a program that does. The pictures are live. Where one has a bar under it, ▶
plays the walk, and the buttons on each side of ▶ go one letter back or on. <b>Reset</b> always puts a picture back as
you found it.</p>

<h3 id="maze-lesson/hand">A hand on the wall</h3>
<p>The maze is a rectangle of square <dfn>rooms</dfn>. Each side of a room is either a wall or <dfn>open</dfn>. We name
the sides as on a map: north is the top of the screen, south the bottom, west the left and east the right. The outer
wall has two openings. The entrance, marked <b>in</b>, is always in the north wall. The exit, marked <b>out</b>, can be
in any wall.</p>
<p>The walker has one rule: keep your left hand on the wall. In each room, that means taking the first of these that
is possible:</p>
<ol>
  <li>Turn left, and step into the next room.
  <li>Step straight ahead.
  <li>Turn right, and step.
  <li>Turn round, and step back out. The room was a <dfn>dead end</dfn>.
</ol>
<p>The notes use three letters. <code>W</code> means “walk one step forward”. <code>L</code> and <code>R</code> mean “turn
a quarter turn left” or “right”, <em>without</em> leaving the room. So the four moves are written <code>LW</code>,
<code>W</code>, <code>RW</code> and <code>RRW</code>.</p>
<p>The notes of one trip are called a <dfn>walk</dfn>. A walk starts just outside the maze and ends just outside it, so
its first <code>W</code> steps in and its last <code>W</code> steps out. There are two walks: <b>there</b>, from the
entrance to the exit, and <b>back</b>, from the exit to the entrance, again with the left hand on the wall.
They are also called the first and the second walk.</p>
<figure aria-label="A hand on the left wall" data-shows="letters" data-link="${walked(THERE, BACK)}">
  <figcaption>Press ▶. The solid blue line is the walk there, and the dashed orange line is the walk back.</figcaption>
</figure>
<p>The walker needs no map and no memory. It wanders into dead ends, but the same wall leads it out again, and in the end
to the exit.</p>

<h3 id="maze-lesson/turning">Whose left?</h3>
<p><code>L</code> and <code>R</code> are the <em>walker's</em> left and right, not yours. The walker comes in from the
north, so it starts by facing down the screen, like a person who is facing you. <b>When it walks down, its left is the
screen's right.</b> In the picture above, the walk begins <code>WLW</code>: one step down, a left turn, and then a step
towards the <em>right</em> of the screen.</p>
<p>So a program must remember which way the walker is facing. It also keeps the walker's place as two numbers:
<code>x</code> counts rooms to the east, and <code>y</code> counts rooms to the south. This table says what each letter
does:</p>
<table>
  <tr><th scope="col">Facing<th scope="col">After <code>L</code><th scope="col">After <code>R</code><th scope="col"><code>W</code> does
  <tr><th scope="row">north ↑<td>west<td>east<td><code>y = y - 1</code>
  <tr><th scope="row">east →<td>north<td>south<td><code>x = x + 1</code>
  <tr><th scope="row">south ↓<td>east<td>west<td><code>y = y + 1</code>
  <tr><th scope="row">west ←<td>south<td>north<td><code>x = x - 1</code>
</table>
<p>There is a short way to code the turns. Number the directions clockwise, as in the table: north 0, east 1, south 2,
west 3. A right turn adds 1, and after 3 comes 0 again. That is <code>(facing + 1) % 4</code>, where <code>% 4</code>
gives the remainder after dividing by 4. Turning round is two right turns, <code>(facing + 2) % 4</code>. A left turn is
three, <code>(facing + 3) % 4</code>.</p>

<h3 id="maze-lesson/letters">What each move proves</h3>
<p>The walker's rule can be read backwards. It always turns left if it can. So if it did <em>not</em> turn left, there
must have been a wall on its left. Each move shows one open side, and a wall on every side that the walker would have
liked better.</p>
<table>
  <tr><th scope="col">Move<th scope="col">On its left<th scope="col">Ahead<th scope="col">On its right
  <tr><th scope="row"><code>LW</code><td>open<td>not known<td>not known
  <tr><th scope="row"><code>W</code><td><b>wall</b><td>open<td>not known
  <tr><th scope="row"><code>RW</code><td><b>wall</b><td><b>wall</b><td>open
  <tr><th scope="row"><code>RRW</code><td><b>wall</b><td><b>wall</b><td><b>wall</b>
</table>
<p>For example, the walker faces south, and its next move is <code>RW</code>. Its left is east, so the room has a wall
to the east. It has one to the south as well, and its west side is open.</p>
<figure aria-label="Your own walk" data-shows="letters" data-link="${walked("WWLWRW", "")}">
  <figcaption>Add moves with the buttons, and see what they prove. A dotted side is not known yet.</figcaption>
  <div class="row">
    <button type="button" data-move="LW"><code>LW</code> left</button>
    <button type="button" data-move="W"><code>W</code> ahead</button>
    <button type="button" data-move="RW"><code>RW</code> right</button>
    <button type="button" data-move="RRW"><code>RRW</code> back</button>
    <button type="button">Take one back</button>
  </div>
</figure>
<p>You do not even need to know how large the maze is. Follow the letters, and let the drawing grow. Not every row of
letters is a real walk, though. Press Reset, and then <code>LW</code> three times. The last move goes through a wall
that an earlier move proved, so no maze fits those notes.</p>

<h3 id="maze-lesson/two-walks">Why one walk is not enough</h3>
<p>Suppose that the walk there is <code>WWW</code>: in, straight on, and out. That proves walls on the walker's left.
But it never looked to its right, so it may have walked past an opening. Both mazes in the next picture have that same
walk there. Only the walk back tells them apart.</p>
<figure aria-label="Two mazes with the same walk there" class="small" data-shows="letters">
  <fieldset class="switch">
    <legend>Maze</legend>
    <label><input type="radio" data-link="${walked("WWW", "WWW")}">Two rooms</label>
    <label><input type="radio" data-link="${FOUR_ROOMS}" checked>Four rooms</label>
  </fieldset>
  <figcaption>Switch between the mazes, and compare their walks.</figcaption>
</figure>
<p>The same happens in any maze. Imagine a thread on the floor, from the entrance to the exit by the shortest way. It
cuts the maze into a left part and a right part. No wall crosses the thread, because the thread only goes through open
sides. So the walls of the left part never touch the walls of the right part.</p>
<p>The walker's hand starts on a wall of the left part, and it only slides along walls that are joined together. To
cross the thread it would have to let go, and it never does. So the walk there explores every turning on the walker's
left of the thread, and none on its right. The walker mostly goes down, so in the picture that is the right-hand part.</p>
<figure aria-label="One walk, or two" data-shows="letters path">
  <fieldset class="switch">
    <legend>Notes</legend>
    <label><input type="radio" data-link="${walked(THERE, BACK)}" checked
      data-caption="The thread is green. The blue walk explores one side of it, and the orange walk the other.">Both walks</label>
    <label><input type="radio" data-link="${walked(THERE, "")}"
      data-caption="With only the walk there, part of the maze stays blank. A dotted side is not known.">One walk</label>
  </fieldset>
</figure>
<p>On the way back, the walker faces the other way, so its left hand is on the walls of the other part. Between them,
the two walks go through every open side, once in each direction. That makes your job easy: <b>a side is open if a walk
steps through it, and every other side is a wall</b>.</p>

<h3 id="maze-lesson/loops">What a loop would do</h3>
<p>A <dfn>loop</dfn> in a maze is a way to go round in a ring, and get back to a room without turning back. A maze is
called <dfn>perfect</dfn> if it has no loop, and every room can be reached. Then there is exactly one way from any room
to any other, and every wall is joined to the outer wall, so a hand can slide to it.</p>
<p>The maze below is not perfect. The walls inside its loop are an island, which the hand never gets to touch. The
walker still finds the exit, but the notes would be the same whatever lay inside the island.</p>
<figure aria-label="A maze with a loop" data-link="${LOOP}">
  <fieldset class="switch">
    <legend>Hand</legend>
    <label><input type="radio" data-play="leftHand" checked>Left</label>
    <label><input type="radio" data-play="rightHand">Right</label>
  </fieldset>
  <figcaption>Try the other hand. Click between two rooms to add or remove a wall.</figcaption>
</figure>
<p>A purple band goes round the loop. Click any of the dotted gaps that cross it. That builds a wall which joins the island to the
rest, and the walks find every room again. In your task, every maze is perfect.</p>

<h3 id="maze-lesson/digits">A room as one digit</h3>
<p>To write a maze down, give each side of a room a number. Then add up the numbers of the sides that are
<em>open</em>.</p>
<p class="formula">north 1 &ensp; south 2 &ensp; west 4 &ensp; east 8</p>
<p>A room that is open to the north and the west gets 1 + 4 = 5. No other choice of sides adds up to 5, because each
number is larger than all the smaller ones put together. So the sum tells you exactly which sides are open.</p>
<p>This is how a computer stores numbers anyway. A <dfn>bit</dfn> is a digit that is either 0 or 1. In a number of four
bits, the places are worth 8, 4, 2 and 1, so 5 is written <code>0101</code>. Each side of the room has its own bit: 1 for
open, and 0 for a wall.</p>
<p>The sum is at most 15. To write it as a single character, we go on with letters after 9. That way of writing numbers
is called <dfn>hexadecimal</dfn>, or <dfn>hex</dfn> for short.</p>
<table>
  <tr><th scope="row">Sum<td>0 to 9<td>10<td>11<td>12<td>13<td>14<td>15
  <tr><th scope="row">Hex digit<td>0 to 9<td>a<td>b<td>c<td>d<td>e<td>f
</table>
<p>Every room starts at 0, with four walls. <b>Each step opens two sides</b>: one of the room that the walker leaves,
and the opposite side of the room that it enters.</p>
<p>Take the maze of four rooms again. On the way back, the walker stands in the top right room, which is already known
to be open to the north and the south. It turns to face west, and steps into the top left room, where it has not been
before. That opens the <em>west</em> side of the room that it leaves, and the <em>east</em> side of the room that it
enters:</p>
<table>
  <tr><th scope="col">Room<th scope="col">East 8<th scope="col">West 4<th scope="col">South 2<th scope="col">North 1<th scope="col">Digit
  <tr><th scope="row">Top right, before<td>0<td>0<td>1<td>1<td>3
  <tr><th scope="row">Top right, after<td>0<td><b>1</b><td>1<td>1<td><b>7</b>
  <tr><th scope="row">Top left, before<td>0<td>0<td>0<td>0<td>0
  <tr><th scope="row">Top left, after<td><b>1</b><td>0<td>0<td>0<td><b>8</b>
</table>
<p>The next step goes south from the top left room, which makes its sum 8 + 2 = 10. So its digit ends up as
<code>a</code>. Beside the maze below are its digits, row by row, just as your program will print them. The
line “Case #1:” above them says that this is the first maze.</p>
<figure aria-label="Rooms and their digits" class="small" data-shows="hex" data-link="${FOUR_ROOMS}">
  <figcaption>Point at a room to see its sum. Click between two rooms, and see both digits change.</figcaption>
</figure>
<p>Take care: the walker passes each open side twice, and you must count it only once. Most languages have a sign for
this, <code>|</code>, called “or”. <code>room = room | 4</code> turns the bit that is worth 4 on, and does nothing if it
is on already. So <code>3 | 4</code> is 7, and <code>7 | 4</code> is still 7.</p>

<h3 id="maze-lesson/task">Your task</h3>
<p>Write a program that turns the two walks into the digits. Such a program is called a <dfn>solver</dfn>. Another
program, the <dfn>judge</dfn>, gives it mazes and checks what it prints. The judge's lines are your solver's input, just
as if someone typed them: in Python, <code>input()</code> reads one. The puzzle is <i>Always Turn Left</i>, from
Google's programming contest Code Jam.</p>
<p>The input holds several mazes, and each is called a <dfn>case</dfn>. The first line says how many cases there are.
Then each case has one line: the walk there, a space, and the walk back. Here are the mazes of four rooms and of two:</p>
<pre>2
WWW WWLWLWRRWRWLW
WWW WWW</pre>
<p>For each case, print its number, counting from 1, in just the form below. Then print one line for each row of
rooms, from north to south. A line has the row's hex digits from west to east, in small letters and with no spaces.</p>
<pre>Case #1:
a7
13
Case #2:
3
3</pre>
<p>Here is a plan for one case:</p>
<ol>
  <li>Start with no rooms. You do not know the maze's size, so keep the sums in a <dfn>dictionary</dfn> (also called a
  map): a table in which you look a value up by a key. The key is the room's <code>x</code> and <code>y</code>. In
  Python, <code>rooms = {}</code> makes one, <code>rooms[x, y] = 5</code> stores a sum, and
  <code>rooms.get((x, y), 0)</code> gives it back, or 0 for a new room.
  <li>Call the first room (0,0). The walker starts just north of it, at (0,−1), facing south. If the maze goes on to
  the west of the entrance, <code>x</code> will become negative. That is fine.
  <li>Follow the letters of the walk there. <code>L</code> and <code>R</code> only change the way that it faces. At
  each <code>W</code>, open the side that it faces, move, and open the opposite side of the new room. For
  the directions 0 to 3, the side that it faces is worth <code>[1, 8, 2, 4]</code>, and the opposite side
  <code>[2, 4, 1, 8]</code>.
  <li>The places outside the maze are not rooms, so store nothing for them. The first <code>W</code> of a walk starts
  outside, so open a side only in the room that it enters. The last ends outside, so open a side only in the room that
  it leaves.
  <li>The walker now stands outside the exit. Turn it round, and follow the walk back from there in the same way.
  <li>Find the smallest and the largest <code>x</code> and <code>y</code> of your rooms, and print the rows between
  them. The digit for a sum is the character at that position in <code>"0123456789abcdef"</code>, counting from 0.
</ol>
<p>Here is that last step in Python. The first line makes a list of every room's <code>x</code>, and <code>min</code> and
<code>max</code> give a list's smallest and largest number. <code>range(a, b + 1)</code> counts from <code>a</code> to
<code>b</code>.</p>
<pre>xs = [x for x, y in rooms]
ys = [y for x, y in rooms]
digits = "0123456789abcdef"
for y in range(min(ys), max(ys) + 1):
    row = ""
    for x in range(min(xs), max(xs) + 1):
        row = row + digits[rooms[x, y]]
    print(row)</pre>
<p>The button below opens an editor. Unless you have code there already, it holds a starter that reads the input for
you. Choose your language, fill in the rest and press <b>Run</b>. If your solver gets any maze wrong, the judge draws a
small one that it gets wrong.</p>
<p><button type="button" class="primary" data-opens-solver>Open Your solver</button></p>
`;
