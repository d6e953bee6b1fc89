// The lesson on the bomb. A figure shows its data-link, or the link of whichever choice is made.

export default /* html */ `
<h2>Binary search</h2>
<p class="lead">A bomb is hidden behind one window of a building, and a searcher waits at another. It may jump to any
window, and wherever it is, it gets one hint: which way the bomb lies. How few jumps are <em>sure</em> to reach it?</p>

<h3>One row</h3>
<p>Begin with a single floor, where the hint is <code>L</code> or <code>R</code>. The obvious plan is to move one window
that way and ask again. Call it <b>step</b>. A bolder plan, <b>bisect</b>, jumps to the middle of the windows that are
still possible. Those are the lit ones. The dashed box is what bisect remembers of them.</p>
<figure aria-label="A step at a time, against halving" class="one-row"
  data-link="#bomb?size=16x1&start=0,0&limit=15&bomb=13,0&strategy=step&versus=bisect&v=1">
  <figcaption>Press play, or click a window to hide the bomb there.</figcaption>
</figure>
<p>With each hint, step rules out one window and bisect rules out half of what is left. Step wins if the bomb is within
three windows of the start, but it may need 15 jumps. Bisect never needs more than 4. Halving like this is called
<dfn>binary search</dfn>.</p>

<h3>How much a few jumps can settle</h3>
<p>A jump has three outcomes: the bomb is here, or to the left, or to the right. So with one jump left, you are sure
to land on the bomb only if a single window is lit. Two jumps settle three windows: try the middle one, and one is left on
whichever side the hint points to. Every further jump doubles the number and adds one.</p>
<figure aria-label="The jumps for every bomb in a row" class="one-row">
  <fieldset class="switch">
    <legend>Windows to search</legend>
    <label><input type="radio" data-link="#bomb?size=4x1&start=0,0&limit=4&mode=survey&v=1">3</label>
    <label><input type="radio" data-link="#bomb?size=8x1&start=0,0&limit=4&mode=survey&v=1">7</label>
    <label><input type="radio" data-link="#bomb?size=16x1&start=0,0&limit=4&mode=survey&v=1" checked>15</label>
    <label><input type="radio" data-link="#bomb?size=17x1&start=0,0&limit=5&mode=survey&v=1">16</label>
  </fieldset>
  <figcaption>Each window shows the jumps that bisect takes to find a bomb there. Click one to watch.</figcaption>
</figure>
<p>Of 15 windows, one is found by the first jump, two by the second, four by the third and eight by the fourth. In
general:</p>
<p class="formula"><var>d</var> jumps settle at most <span>1 + 2 + 4 + … = 2<sup><var>d</var></sup> − 1 windows</span></p>
<p>That holds for any strategy, and bisect reaches it. A sixteenth window costs a fifth jump, but twenty jumps are enough
for a million. The fewest jumps that are sure to be enough are the game's <dfn>par</dfn>.</p>
<p>You can beat par by luck, but you cannot count on it. This bomb leaves nothing to luck: it keeps moving to the larger
side, though never so that an earlier hint becomes a lie.</p>
<figure aria-label="A bomb that dodges" class="one-row" data-link="#bomb?size=16x1&start=0,0&limit=15&mode=hard&v=1">
  <figcaption>Click a window to jump there. Four jumps will do, if none is wasted.</figcaption>
</figure>

<h3>Both axes at once</h3>
<p>In a whole building, a hint such as <code>DR</code> says “down, and to the right”. That is two answers in one, so we
can run two binary searches side by side: one for the column <code>x</code> and one for the row <code>y</code>. All that
we must remember is the four edges of the lit rectangle.</p>
<figure aria-label="Bisect in a building, with its code" data-shows="code"
  data-link="#bomb?size=16x16&start=0,0&limit=4&bomb=13,5&v=1">
  <figcaption>Step through the jumps, and see which lines run. Click to hide the bomb elsewhere.</figcaption>
</figure>
<p>A jump to the centre halves the rectangle's width and its height. So this building takes no more jumps than one of
its rows: par depends only on the longer of the two searches.</p>

<h3>A bug that seven tests miss</h3>
<p>Binary search is easy to get nearly right. The strategy <b>slip</b> makes the mistake of a published solver. On the
plain hint <code>L</code>, it moves its <em>left</em> edge where it should move the top one. From then on its edges are
wrong, and it can only creep left, one window at a time.</p>
<figure aria-label="The bug at work" data-shows="code"
  data-link="#bomb?size=16x16&start=15,15&limit=15&bomb=1,7&strategy=slip&v=1">
  <figcaption>The dashed box is where slip believes the bomb to be. Find the jump at which it stops matching the lit windows.</figcaption>
</figure>
<p>Yet that solver passes all seven tests of this puzzle, <i>Shadows of the Knight</i>, on CodinGame. To see how it gets
away with it, try every bomb instead of a few.</p>
<figure aria-label="Every bomb of a building">
  <fieldset class="switch">
    <legend>Strategy</legend>
    <label><input type="radio" data-link="#bomb?size=50x50&start=0,0&limit=6&mode=survey&strategy=slip&v=1" checked>slip</label>
    <label><input type="radio" data-link="#bomb?size=50x50&start=0,0&limit=6&mode=survey&v=1">bisect</label>
  </fieldset>
  <figcaption>The limit here is par: 6 jumps. A bomb behind a hatched window takes more, so that game is lost. Click one to watch it.</figcaption>
</figure>
<p>The bug only shows if the searcher lands in the bomb's own row, to the right of it. Here it loses 240 bombs of
2,499. Seven tests picked at random would all pass about half of the time.</p>

<h3>Warmer and colder</h3>
<p>Now take the directions away. After each jump the searcher hears only whether it is nearer to the bomb than before
(<code>WARMER</code>), further (<code>COLDER</code>) or as far (<code>SAME</code>). The first hint is
<code>UNKNOWN</code>, as there is nothing yet to compare.</p>
<p>This is still binary search. The windows that are equally far from both ends of a jump lie on a line, and the hint
says on which side of it the bomb is. So do not jump <em>to</em> the middle. Jump <em>over</em> it, so that the line
halves the lit windows.</p>
<figure aria-label="Warmer and colder">
  <fieldset class="switch">
    <legend>Searcher</legend>
    <label><input type="radio" data-link="#bomb?size=16x16&start=2,3&limit=20&hints=distance&bomb=13,10&strategy=axis&v=1">axis</label>
    <label><input type="radio" data-link="#bomb?size=16x16&start=2,3&limit=20&hints=distance&bomb=13,10&strategy=cut&v=1" checked>cut</label>
    <label><input type="radio" data-link="#bomb?size=16x16&start=2,3&limit=20&hints=distance&mode=play&v=1">you</label>
  </fieldset>
  <figcaption>The white line is that of the last jump. <b>axis</b> finds the column and then the row, and <b>cut</b> draws its lines at any angle.</figcaption>
</figure>
<p>A hint is now one answer instead of two, so the search takes about twice as many jumps. And there is a catch: the jump
that would halve the windows often lies outside the building. Near a wall, it pays to think a few jumps ahead.</p>

<h3>Your solver</h3>
<p>Now write bisect yourself. Your program reads the building's width and height, the limit on jumps and the start, a
line each. Then it reads a hint, prints <code>x y</code>, and repeats. The judge plays hundreds of games against it, and
replays the smallest one that it loses.</p>
`;
