// Sizes, colours and type that every side of a card shares.

#let card-width = 63mm
#let card-height = 88mm
#let rail = 14mm // the strip that shows in a fanned hand
#let safe = 3mm // nothing that matters is nearer to a cut

#let ink = rgb("#14201c")
#let grey = rgb("#4d5853")
#let paper = white
#let gold = rgb("#ffc62e")
#let turf = rgb("#0c3b2a")
#let grass = rgb("#1b7f45")
#let blue = rgb("#1560bd")
#let pale-blue = rgb("#e2f1fc")
#let red = rgb("#d92f27")

#let house-style(lang, body) = {
  set text(
    font: "Fira Sans",
    stretch: 75%,
    fill: ink,
    lang: lang,
    top-edge: 0.72em,
    bottom-edge: "baseline",
    ligatures: false,
    overhang: false,
  )
  set block(spacing: 0pt)
  set par(spacing: 0pt, leading: 0.48em, linebreaks: "optimized")
  body
}

#let display(size, body, ..style) = text(size, weight: 800, style: "italic", ..style, body)
#let capitals(size, body, ..style) = text(size, weight: 600, tracking: 0.09em, ..style, upper(body))

#let icon(name, size, colour: none) = {
  let source = read(name + ".svg")
  if colour != none {
    source = source.replace(regex("color=\"#\w+\""), "color=\"" + colour.to-hex() + "\"", count: 1)
  }
  image(bytes(source), format: "svg", width: size, height: size)
}

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

#let centred(x, y, body) = at(x - 50mm, y - 50mm, block(
  width: 100mm,
  height: 100mm,
  place(center + horizon, body),
))

#let patch(x, y, width, height, fill, ..style) = at(x, y, rect(
  width: width,
  height: height,
  fill: fill,
  stroke: none,
  ..style,
))

#let shape(fill, ..corners) = at(0mm, 0mm, polygon(fill: fill, stroke: none, ..corners))

// A card with its bleed. Inside, (0, 0) is the corner of the card as it will be cut.
#let blank(bleed, fill, body) = block(
  width: card-width + 2 * bleed,
  height: card-height + 2 * bleed,
  fill: fill,
  clip: true,
  at(bleed, bleed, block(width: card-width, height: card-height, body)),
)
