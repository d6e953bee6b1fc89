// The lesson on the maze. A figure shows its data-link, or the link of whichever choice is made.

const THERE = "WLWRWLWLWRRWRWLWWLWLWRRWRWRWWWLWLWWRWLWLWRRWWLW";
const BACK = "WRWLWLWRRWWLWLWWWLWWRRWWWRWRRWLWLWWWLWLWRRWLW";
const BOTH = `#maze?first=${THERE}&second=${BACK}&v=1`;
const LOOP = "#maze?size=6x4&in=1,0,n&out=4,3,s&walls=AnwrzmwslQD2uQ&v=1";

export default /* html */ `
<h2>Wall following</h2>
<p class="lead">Someone walks through a maze in the dark and then back again, and writes down every step and turn. You
never see the maze. Can you draw it, every wall, from their notes?</p>

<h3>A hand on the wall</h3>
<p>The walker has one rule: keep the left hand on the wall. In each room, that means turning left if the left side is
open; if not, going ahead; if not, turning right; and in a dead end, turning back.</p>
<p>The notes use three letters. <code>W</code> is a step into the next room, and the first one
is in from outside. <code>L</code> and <code>R</code> are
quarter turns on the spot, to the walker's own left and right.</p>
<figure aria-label="A hand on the left wall" data-shows="letters" data-link="${BOTH}">
  <figcaption>Press play, or step through the letters. The walker says why it makes each move.</figcaption>
</figure>
<p>The walker needs no map and no memory. It wanders into dead ends, but the same wall leads it out again, and in the end
to the exit.</p>

<h3>What each letter proves</h3>
<p>The rule can be read backwards. If the walker did not turn left, there must have been a wall on the left. So each
move shows one opening, and a wall on every side that was tried before it.</p>
<table>
  <tr><th scope="col">Move<th scope="col">Left<th scope="col">Ahead<th scope="col">Right
  <tr><th scope="row"><code>LW</code><td>open<td>not known<td>not known
  <tr><th scope="row"><code>W</code><td><b>wall</b><td>open<td>not known
  <tr><th scope="row"><code>RW</code><td><b>wall</b><td><b>wall</b><td>open
  <tr><th scope="row"><code>RRW</code><td><b>wall</b><td><b>wall</b><td><b>wall</b>
</table>
<figure aria-label="Your own walk" data-shows="letters" data-link="#maze?first=WWLWRW&second=&v=1">
  <figcaption>Make up the notes, and see the maze that they prove. Dotted sides are not known yet.</figcaption>
  <div class="row">
    <button type="button" data-move="LW"><code>LW</code> left</button>
    <button type="button" data-move="W"><code>W</code> ahead</button>
    <button type="button" data-move="RW"><code>RW</code> right</button>
    <button type="button" data-move="RRW"><code>RRW</code> back</button>
    <button type="button">Take one back</button>
  </div>
</figure>
<p>You do not even need to know how large the maze is. Follow the letters, and let the drawing grow. Not every string of
letters is a walk, though. Press Reset and turn left three times, and the notes contradict themselves.</p>

<h3>Why it takes two walks</h3>
<p>Imagine a thread from the entrance to the exit, by the direct way. It cuts the maze in two. The walker's hand never
crosses that thread, so the first walk explores every side passage on its left, and none on its right.</p>
<figure aria-label="One walk, or two" data-shows="letters path">
  <fieldset class="switch">
    <legend>Notes</legend>
    <label><input type="radio" data-link="#maze?first=${THERE}&second=&v=1" checked>One walk</label>
    <label><input type="radio" data-link="${BOTH}">Both walks</label>
  </fieldset>
  <figcaption>After one walk, part of the maze is still a blank. With both, you see all of it, and the thread in green.</figcaption>
</figure>
<p>On the way back, left and right have changed places, and the second walk explores the other side. Together they go
along each passage once in each direction, and touch both faces of every inner wall. There is nothing left to find.</p>
<p>That gives a handy check. A maze of <var>n</var> rooms has <var>n</var> − 1 passages and two openings, each passed
twice. So the walks hold 2<var>n</var> + 2 steps: here, 50 for 24 rooms.</p>

<h3>A room as a hex digit</h3>
<p>To write the maze down, give each side of a room a number, and add up those of the sides that are open.</p>
<p class="formula">north 1 &ensp; south 2 &ensp; west 4 &ensp; east 8</p>
<p>Each is one bit, so no two rooms that differ have the same sum. The sum is at most 15, which is one hexadecimal digit:
<code>a</code> is 10 and <code>f</code> is 15.</p>
<figure aria-label="Rooms and their digits" data-shows="hex" data-link="${BOTH}">
  <figcaption>Point at a room or a digit. Click a wall, and see the digits on both sides of it change.</figcaption>
</figure>
<p>So the whole method is this. Follow the letters. At each <code>W</code>, set one bit in the room that the walker
leaves, and the opposite bit in the room that it enters. Whatever was never opened is a wall.</p>

<h3>What a loop does</h3>
<p>All of this rests on a promise: that the maze is <dfn>perfect</dfn>, with exactly one way between any two rooms. Then
every wall is joined to the outer wall, and a hand that slides along it reaches them all.</p>
<p>A loop breaks the promise. The walls inside it are an island, which the hand never gets to touch.</p>
<figure aria-label="A maze with a loop" data-link="${LOOP}">
  <fieldset class="switch">
    <legend>Hand</legend>
    <label><input type="radio" data-play="leftHand" checked>Left</label>
    <label><input type="radio" data-play="rightHand">Right</label>
  </fieldset>
  <figcaption>Try the other hand. Then click a dotted gap to wall it up, and see the walks change.</figcaption>
</figure>
<p>The walker still finds the exit, since that is in the outer wall. But the notes would be the same whatever lay inside
the island, so no one could draw the maze from them. One wall across the loop joins the island to the rest, and the
walks find every room again.</p>

<h3>Your solver</h3>
<p>Now write it yourself. This is Code Jam's <i>Always Turn Left</i>. Your program reads the number of cases, and then
a line for each with its two walks. For each, it prints <code>Case #1:</code> and so on, and the rows of digits. The
entrance is always in the north wall, but the exit may be in any. The judge draws the smallest maze that you get wrong.</p>
`;
