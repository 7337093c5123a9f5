// The back, and the cards that lie beside the table.

#import "style.typ": *

#let (mid-x, mid-y) = (card-width / 2, card-height / 2)

#let back(_, bleed) = blank(bleed, turf, {
  // The wide plain margin hides a printer's small errors.
  let (width, height, chalk) = (51mm, 76mm, 0.4mm + rgb("#d6efdf"))
  let (left, top) = (mid-x - width / 2, mid-y - height / 2)
  patch(left, top, width, height, rgb("#14603a"))
  for band in range(0, 11, step: 2) {
    patch(left, top + band * height / 11, width, height / 11, rgb("#187044"))
  }
  centred(mid-x, mid-y, rect(width: width, height: height, stroke: chalk))
  at(left, mid-y, line(length: width, stroke: chalk))
  for turn in (0deg, 180deg) {
    at(left, top, rotate(turn, block(width: width, height: height, {
      place(center, rect(width: 29mm, height: 11.5mm, stroke: chalk))
      place(center, rect(width: 13mm, height: 4.2mm, stroke: chalk))
      place(center, dy: 7.6mm, circle(radius: 0.4mm, fill: chalk.paint))
      let (from, to) = ((width / 2 - 5mm, 11.5mm), (width / 2 + 5mm, 11.5mm))
      at(0mm, 0mm, curve(stroke: chalk, curve.move(from), curve.quad((width / 2, 16.5mm), to)))
      centred(width / 2, 20.3mm, display(15pt, fill: white, tracking: 0.04em, "JALKAPALLO"))
    })))
  }
  centred(mid-x, mid-y, circle(radius: 12mm, fill: turf, stroke: chalk))
  centred(mid-x, mid-y, circle(radius: 9.6mm, fill: gold))
  centred(mid-x, mid-y, icon("ball", 17mm, colour: turf))
})

#let caption(card, y, colour) = centred(mid-x, y, block(width: 50mm, align(center, text(
  8.5pt,
  weight: 500,
  fill: colour,
  card.text,
))))

#let goal(card, bleed) = blank(bleed, turf, {
  let spot = (mid-x, 31mm)
  let afar(angle) = (spot.first() + 90mm * calc.cos(angle), spot.last() + 90mm * calc.sin(angle))
  for ray in range(0, 360, step: 20) {
    shape(rgb("#14603a"), spot, afar(ray * 1deg), afar(ray * 1deg + 10deg))
  }
  // The net, stretched around the ball.
  let net = 0.15mm + rgb("#8fc7a6")
  for ring in range(1, 9) {
    centred(..spot, circle(radius: 11mm + ring * 1.5mm + ring * ring * 0.35mm, stroke: net))
  }
  for cord in range(0, 360, step: 10) {
    at(0mm, 0mm, line(start: spot, end: afar(cord * 1deg), stroke: net))
  }
  centred(..spot, icon("ball", 29mm))
  let (near, far) = (-bleed, card-width + bleed)
  let level(x, y) = (x, y - (x - mid-x) * 0.105)
  let band(from, to, fill) = {
    shape(fill, level(near, from), level(far, from), level(far, to), level(near, to))
  }
  band(52mm, 100mm, turf)
  band(52mm, 70mm, gold)
  centred(mid-x, 61mm, rotate(-6deg, display(47pt, weight: 900, fill: turf, card.title)))
  caption(card, 79mm, white)
})

#let booking(card, bleed, fill, colour) = blank(bleed, fill, {
  centred(mid-x, mid-y, rect(width: 55mm, height: 80mm, radius: 2mm, stroke: 0.5mm + colour))
  centred(mid-x, 27mm, icon("whistle", 24mm, colour: colour))
  centred(mid-x, 52mm, block(width: 50mm, align(center, {
    set par(leading: 0.24em)
    display(27pt, fill: colour, upper(card.title).split().join(linebreak()))
  })))
  caption(card, 73mm, colour)
})

#let summary(card, bleed) = blank(bleed, paper, {
  shape(
    turf,
    (-bleed, -bleed),
    (card-width + bleed, -bleed),
    (card-width + bleed, 9.5mm),
    (-bleed, 12mm),
  )
  at(4mm, 4.2mm, display(13pt, fill: white, card.title))
  at(4mm, 14.5mm, block(width: card-width - 8mm, height: card-height - 18.5mm, {
    set text(7.4pt)
    set par(leading: 0.42em)
    let section(title, body) = {
      block(capitals(6.5pt, fill: grass, title))
      v(1.5mm)
      block(body)
      v(1fr)
    }
    for (title, body) in card.sections { section(title, body) }
    let entry((name, meaning)) = (
      circle(
        radius: 2.5mm,
        fill: if name == "stopwatch" { pale-blue } else { turf },
        inset: 0pt,
        place(center + horizon, icon(name, 3.6mm)),
      ),
      text(6.5pt, meaning),
    )
    grid(
      columns: (auto, 1fr, auto, 1fr),
      align: horizon,
      column-gutter: 1.2mm,
      row-gutter: 0.8mm,
      ..card.key.map(entry).flatten(),
    )
  }))
})

#let extras = (
  back: back,
  goal: goal,
  yellow: (card, bleed) => booking(card, bleed, rgb("#ffd91f"), ink),
  red: (card, bleed) => booking(card, bleed, red, white),
  summary: summary,
)
