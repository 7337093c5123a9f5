// The face of a player, event or referee card.
//
// In black and white the rail tells them apart: a player's is dark, an event card's is pale and
// marked like a dial, and a referee card's is striped.

#import "style.typ": *
#import "fit.typ": column, column-left, footer-line, footer-type, heading, heading-gap, passage

#let middle = rail / 2 + 0.7mm // of the rail, allowing for the cut
#let slant = 4.5mm // how much higher the picture ends on the right
#let accents = (player: grass, event: blue, referee: rgb("#8a5d00"))
#let edges = (player: turf, event: blue, referee: ink)

#let badge(name, number, y, colour: none, drop: 0mm, digits: ink) = {
  centred(middle, y, icon(name, 10.6mm, colour: colour))
  let size = (17pt, 12.5pt, 9pt).at(calc.min(number.clusters().len(), 3) - 1)
  centred(middle, y + drop, text(size, weight: 800, fill: digits, tracking: -0.02em, number))
}

#let points(face, y, ..shield) = {
  if face.attack != "" {
    badge("star", face.attack, y, drop: 0.5mm)
    y += 12mm
  }
  if face.defence != "" { badge("shield", face.defence, y, drop: -0.1mm, ..shield) }
}

#let kind-name(face, colour) = place(bottom + left, dx: middle - 1.1mm, dy: -safe - 1mm, rotate(
  -90deg,
  reflow: true,
  text(8.5pt, weight: 700, tracking: 0.2em, fill: colour, upper(face.kind_name)),
))

#let player-rail(face, bleed) = {
  patch(-bleed, -bleed, rail + bleed, card-height + 2 * bleed, turf)
  // A corner of the pitch: the halfway line and the centre circle.
  let chalk = 0.3mm + rgb("#2f6b50")
  at(-bleed, 55mm, line(length: rail + bleed, stroke: chalk))
  at(-bleed, 45mm, block(width: rail + bleed, height: 20mm, clip: true, centred(
    rail + bleed,
    10mm,
    circle(radius: 8mm, stroke: chalk),
  )))
  badge("shirt", face.shirt, 8.8mm, drop: 0.6mm)
  points(face, 21.2mm)
  kind-name(face, white)
}

#let event-rail(face, bleed) = {
  patch(-bleed, -bleed, rail + bleed, card-height + 2 * bleed, pale-blue)
  let shown = (face.attack, face.defence).filter(number => number != "").len()
  for tick in range(9 + 6 * shown, 45) {
    let length = if calc.rem(tick, 5) == 0 { 3mm } else { 1.5mm }
    at(rail - length, tick * 2mm, line(length: length, stroke: 0.25mm + blue))
  }
  centred(middle, 8.8mm, icon("stopwatch", 11mm))
  points(face, 21.6mm, colour: blue, digits: white)
  kind-name(face, blue)
}

#let referee-rail(face, bleed) = {
  patch(-bleed, -bleed, rail + bleed, card-height + 2 * bleed, gold)
  let band(from, to) = shape(
    ink,
    (-bleed, from + bleed / 2),
    (rail, from - rail / 2),
    (rail, to - rail / 2),
    (-bleed, to + bleed / 2),
  )
  band(-10mm, 23mm)
  for stripe in range(4) { band(27.2mm + stripe * 8.4mm, 31.4mm + stripe * 8.4mm) }
  centred(middle, 8.8mm, icon("whistle", 10mm))
  kind-name(face, ink)
}

#let rails = (player: player-rail, event: event-rail, referee: referee-rail)

// The scene's square is centred in the window, and the bleed only shows more of the backdrop.
#let scene(drawing, width, height, bleed) = {
  let unit = calc.min(width, height) / 100
  let view = (50 - width / unit / 2, 50 - (height / 2 + bleed) / unit)
  view += ((width + bleed) / unit, (height + bleed) / unit)
  let box = view.map(number => str(number).replace("−", "-")).join(" ")
  let source = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + box + "'>" + drawing + "</svg>"
  image(bytes(source), format: "svg", width: width + bleed, height: height + bleed, fit: "stretch")
}

#let picture(face, bleed) = {
  let start = rail - 0.2mm // tucked under the rail, so that no seam shows
  let (width, height) = (card-width - start, face.picture * 1mm)
  at(start, -bleed, if face.art == none {
    scene(face.scene, width, height, bleed)
  } else {
    image(face.art, width: width + bleed, height: height + bleed, fit: "cover")
  })
  // Past the edge, or a hair of the picture would show beside what covers it.
  let far = card-width + bleed + 1mm
  let rise = slant * ((far - rail) / width)
  let below(gap, depth, fill) = shape(
    fill,
    (start, height + gap),
    (far, height + gap - rise),
    (far, height + gap + depth),
    (start, height + gap + depth),
  )
  below(-1.1mm, 1.5mm, edges.at(face.kind))
  below(-0.2mm, 2mm, paper)
}

#let footer(face) = {
  let row(y, words) = at(column-left, y, block(width: column, footer-type(words)))
  let (y, parts) = (card-height - safe - 1.6mm, (face.set_name,))
  if face.credit-apart { row(y - footer-line, face.credit) } else { parts.push(face.credit) }
  row(y, parts.filter(part => part != "").join(" · ", default: "") + h(1fr) + face.cost)
}

#let card-face(face, bleed) = blank(bleed, paper, {
  picture(face, bleed)
  at(column-left, face.picture * 1mm + heading-gap, {
    heading(face, accents.at(face.kind))
    if face.rules != "" or face.flavour != "" {
      v(heading-gap)
      block(height: 0pt, line(length: column, stroke: 0.15mm + accents.at(face.kind)))
      v(heading-gap)
      passage(face)
    }
  })
  footer(face)
  rails.at(face.kind)(face, bleed)
})
