#let margin = 16mm
#let margin-y = 20mm
#set document(title: [$pagetitle$])
#set page(
  paper: "$paper$",
  margin: (x: margin, y: margin-y),
  numbering: "1",
  header: align(right, text(9pt)[$byline$]),
)
#set text(11pt, lang: "en", ligatures: false)
#set smartquote(enabled: false)
#set super(typographic: false)
#set sub(typographic: false)
#show heading: set block(above: 1.3em, below: 0.8em)
#show raw: set text(font: "DejaVu Sans Mono")
#show raw.where(block: true): set text(8pt)
// A short cell stays on one page with its output. The rest of a long line is indented.
#let listing(code) = {
  let is-short = code.lines.len() < 8
  block(
    fill: luma(245), inset: 6pt, radius: 3pt, width: 100%, sticky: is-short, breakable: not is-short,
    for line in code.lines {
      let indent = line.text.len() - line.text.trim(" ", at: start).len()
      let body = if line.text == "" { " " } else { line.body }
      par(hanging-indent: (calc.min(indent, 24) + 4) * 0.6em, spacing: 0.65em, body)
    },
  )
}
#show raw.where(block: true, lang: "java"): listing
#show raw.where(block: true, lang: "answer"): listing
// A word longer than a line may break anywhere.
#show regex("\S{60,}"): word => word.text.clusters().map(box).join(h(0pt))
#show figure: set block(breakable: true)
#show figure.where(kind: table): it => align(left, it.body.body)
#set table(inset: 4pt, stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + luma(200) }))
#show table.cell.where(y: 0): strong
#let horizontalrule = line(length: 100%)
#let divider = () => horizontalrule

#let points-per-pixel = 0.6pt
#let smallest-letters = 5.5pt
#let most-tiles = 12

#let room() = page.width - 2 * margin
#let headroom() = page.height - 2 * margin-y - 40pt
#let remark(body) = block(sticky: true, below: 0.5em, text(9pt, emph(body)))
#let damaged(..) = emph("[damaged picture]")
#let verdict(body) = text(9.5pt, body)

#let shrunk(body, factor) = box(scale(factor * 100%, reflow: true, body))

// A formula that is too wide breaks after its operators. One that cannot, as a matrix, is set smaller.
#show math.equation: formula => context {
  if formula.has("label") { return formula }
  let measured(body) = measure([#math.equation(block: formula.block, body)<measured>]).width
  let whole = measured(formula.body)
  if whole <= room() { return formula }
  let terms = formula.body.at("children", default: (formula.body,))
  let is-aligned = terms.any(term => repr(term.func()) in ("linebreak", "align-point"))
  if is-aligned or terms.any(term => measured(term) > room() / 2) {
    let smaller = shrunk(box(width: whole, formula), room() / whole)
    if formula.block { block(smaller) } else { smaller }
  } else if formula.block {
    let lines = [#math.equation(formula.body)<measured>]
    block(width: 100%, align(center, lines))
  } else {
    formula
  }
}

// Where the tiles that cover a length start. Neighbours overlap, so no label is only seen cut.
#let tile-starts(length, tile) = {
  let overlap = 45pt
  let count = calc.max(1, calc.ceil((length - overlap) / (tile - overlap)))
  range(count).map(i => i * (length - tile) / calc.max(1, count - 1))
}

// A picture that fits the page. If that makes its letters too small, it follows in enlarged parts.
#let picture(file, pixels: none, letters: none, alt: "") = context {
  let at(width) = image(file, width: width, alt: alt)
  let size = measure(at(if pixels == none { auto } else { pixels * points-per-pixel }))
  let slope = size.height / size.width
  let widest = calc.min(size.width, room(), headroom() / slope)
  let least = if letters == none { 0pt } else { calc.min(size.width, smallest-letters / letters) }
  if widest >= least {
    return box(at(calc.min(widest, calc.max(least, 0.7 * page.height / slope))))
  }
  let (width, height) = (least, least * slope)
  let tile = (width: calc.min(width, room()), height: calc.min(height, headroom()))
  let (xs, ys) = (tile-starts(width, tile.width), tile-starts(height, tile.height))
  let count = xs.len() * ys.len()
  block(at(calc.min(widest, 0.7 * page.height / slope)))
  if count > most-tiles {
    return remark[This picture is too large to read on paper. The notebook has it at full size.]
  }
  for (row, y) in ys.enumerate() {
    for (column, x) in xs.enumerate() {
      let order = if ys.len() == 1 [from left to right] else if xs.len() == 1 [from the top] else [row by row]
      remark[The same picture, enlarged #order: part #(row * xs.len() + column + 1) of #count.]
      block(..tile, clip: true, breakable: false, stroke: 0.3pt + luma(200), place(
        dx: -x, dy: -y, box(width: width, height: height, at(width)),
      ))
    }
  }
}

// A picture stays on one page with its sentence, unless that would leave half a page empty.
#let together(body) = context {
  block(width: 100%, breakable: measure(body, width: room()).height > 0.55 * headroom(), body)
}

// Sets a wide table smaller; what is still too wide then wraps.
#let narrowed(body) = context {
  let width = calc.max(1pt, measure(text(9.5pt, body)).width)
  text(calc.max(7.5pt, 9.5pt * calc.min(1, room() / width)), body)
}

// Breaks a row into lines, each of which fits the page, shrinking one that nearly does.
#let side-by-side(..items) = context {
  let gap = 16pt
  let lines = ()
  for item in items.pos() {
    let width = calc.min(measure(item).width, room())
    // An item that is taller than a page must be free to break.
    let stands-alone = width == room() or measure(item, width: width).height > headroom()
    let last = lines.at(-1, default: (stands-alone: true))
    if stands-alone or last.stands-alone or last.width + gap + width > 1.3 * room() {
      lines.push((items: (), width: -gap, stands-alone: stands-alone))
    }
    lines.last().items.push(if stands-alone { item } else { box(width: width, item) })
    lines.last().width += gap + width
  }
  for line in lines {
    block(if line.items.len() == 1 { line.items.first() } else {
      let body = box(width: line.width, stack(dir: ltr, spacing: gap, ..line.items))
      shrunk(body, calc.min(1, room() / line.width))
    })
  }
}

// What follows is for submit.

#let question(body) = block(
  sticky: true, inset: (left: 8pt, y: 2pt), stroke: (left: 2pt + luma(190)),
  text(10pt, fill: luma(50), body),
)

// Two verdicts side by side. Their pictures may be a little wider than half a page.
#let halves(..two) = context {
  let half = (room() - 16pt) / 2
  show image: it => shrunk(it, calc.min(1, half / it.width.length))
  grid(columns: (half, half), gutter: 16pt, ..two)
}

// A part's start stays with its heading, and its end with whatever came last.
#let part-start(key) = block(sticky: true, above: 0.3em, below: 0pt, [#metadata(key)<part-edge>])
#let part-end(key) = block(above: 0pt, below: 0pt, [#metadata(key)<part-edge>])

#let pages-of(key) = context {
  let edges = query(<part-edge>).filter(edge => edge.value == key)
  let pages = edges.map(edge => str(edge.location().page())).dedup()
  link(edges.first().location(), pages.join("–"))
}

#let cover(title, authors, rows) = {
  block(below: 1em, text(22pt, strong(title)))
  authors.join(linebreak())
  let cells(row) = if "problem" in row {
    (table.cell(colspan: 3, inset: (top: 8pt), strong(row.problem)),)
  } else {
    let state = if row.state != "" { emph("(" + row.state + ")") }
    (row.name, [#row.title #state], pages-of(row.key))
  }
  let contents(rows) = table(
    columns: (auto, 1fr, auto), align: (left, left, right), inset: 3pt,
    table.header[Part][][Pages], ..rows.map(cells).flatten(),
  )
  // A long list stands in two columns, which part between two problems.
  let middle = range(rows.len()).find(i => 2 * i >= rows.len() and "problem" in rows.at(i))
  block(above: 2em, text(10pt, if rows.len() <= 32 or middle == none { contents(rows) } else {
    grid(columns: (1fr, 1fr), gutter: 16pt, contents(rows.slice(0, middle)), contents(rows.slice(middle)))
  }))
}

$body$
