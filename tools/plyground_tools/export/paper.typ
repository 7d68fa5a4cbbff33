#let margin = 16mm
#set document(title: [$pagetitle$])
#set page(
  paper: "$paper$",
  margin: (x: margin, y: 20mm),
  numbering: "1",
  header: align(right, text(9pt)[$byline$]),
)
#set text(11pt, lang: "en")
#set smartquote(enabled: false)
#show heading: set block(above: 1.3em, below: 0.8em)
#show raw: set text(font: "DejaVu Sans Mono")
#show raw.where(block: true): set text(8pt)
// A short cell stays on one page with its output.
#show raw.where(block: true, lang: "java"): code => {
  let is-short = code.lines.len() < 8
  block(
    fill: luma(245), inset: 6pt, radius: 3pt, width: 100%,
    sticky: is-short, breakable: not is-short, code,
  )
}
// A word longer than a line may break anywhere.
#show regex("\S{60,}"): word => word.text.clusters().map(box).join(h(0pt))
#show figure: set block(breakable: true)
#show figure.where(kind: table): it => align(left, it.body.body)
#set table(inset: 4pt, stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + luma(200) }))
#show table.cell.where(y: 0): strong
#let horizontalrule = line(length: 100%)
#let divider = () => horizontalrule

#let room() = page.width - 2 * margin

// Shrinks a picture until it fits the page.
#let fitted(body) = context {
  let size = measure(body)
  let factor = calc.min(1, room() / size.width, 0.7 * page.height / size.height)
  box(scale(factor * 100%, reflow: true, body))
}

// Sets a wide table smaller; what is still too wide then wraps.
#let narrowed(body) = context {
  let width = measure(text(9.5pt, body)).width
  text(calc.max(7.5pt, 9.5pt * calc.min(1, room() / width)), body)
}

// Breaks a row into lines, each of which fits the page, shrinking one that nearly does.
#let side-by-side(..items) = context {
  let gap = 10pt
  let lines = ()
  for item in items.pos() {
    let width = calc.min(measure(item).width, room())
    if lines.len() > 0 and lines.last().width + gap + width <= 1.25 * room() {
      lines.last().items.push(box(width: width, item))
      lines.last().width += gap + width
    } else {
      lines.push((items: (if width < room() { box(width: width, item) } else { item },), width: width))
    }
  }
  for line in lines {
    block(if line.items.len() == 1 { line.items.first() } else {
      fitted(box(width: line.width, stack(dir: ltr, spacing: gap, ..line.items)))
    })
  }
}

$body$
