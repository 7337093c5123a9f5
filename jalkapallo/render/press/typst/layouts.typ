// The document. Its job comes as data: `layout` names one of the functions below, `sides` are the
// faces and backs to be drawn, and the other keys are that function's own.

#import "style.typ": *
#import "extras.typ": extras
#import "face.typ": card-face
#import "fit.typ": fit, pictures

#let draw(side, bleed) = extras.at(side.kind, default: card-face)(side, bleed)

// Nothing to look at: how each face fits, to be queried.
#let proofs(job) = context metadata(job.sides.map(fit))

// A page for each letter, so that one which no font has can be told from the rest.
#let letters(job) = for letter in job.letters { page(width: 1cm, height: 1cm, margin: 0pt, letter) }

// A designer's picture, cut down to what the windows of a face can show of it.
#let art(job) = page(width: auto, height: auto, margin: 0pt, fill: none, context {
  let (narrowest, tallest) = (card-width - rail + 3mm, pictures.first() * 1mm + 3mm)
  let size = measure(image(job.art))
  let width = calc.max(narrowest, calc.min(size.width / size.height, 1) * tallest)
  image(job.art, width: width, height: tallest, fit: "cover")
})

#let singles(job) = for side in job.sides {
  // Drawn a little past the edge, so that the last row of pixels is not half empty.
  let (bleed, spill) = (job.bleed * 1mm, 0.5mm)
  page(
    width: card-width + 2 * bleed,
    height: card-height + 2 * bleed,
    margin: 0pt,
    at(-spill, -spill, draw(side, bleed + spill)),
  )
}

// Tabletop Simulator's grid. The last side goes in the last slot.
#let sheet(job) = page(
  width: job.columns * card-width,
  height: job.rows * card-height,
  margin: 0pt,
  fill: turf,
  for (number, side) in job.sides.enumerate() {
    let slot = if number + 1 == job.sides.len() { job.columns * job.rows - 1 } else { number }
    let (row, column) = (calc.div-euclid(slot, job.columns), calc.rem(slot, job.columns))
    at(column * card-width, row * card-height, draw(side, 0mm))
  },
)

// Nine cards a page, edge to edge so that one cut serves two. `pages` holds numbers of sides.
#let paper-sheets(job) = {
  let (width, height) = (job.width * 1mm, job.height * 1mm)
  let (left, top) = ((width - 3 * card-width) / 2, (height - 3 * card-height) / 2)
  let corner(slot) = (
    left + calc.rem(slot, 3) * card-width,
    top + calc.div-euclid(slot, 3) * card-height,
  )
  let mark(x, y, ..length) = at(x, y, line(stroke: 0.12mm + black, ..length))
  let cut-marks = for cut in range(4) {
    for y in (top - 5mm, height - top + 1mm) {
      mark(left + cut * card-width, y, length: 4mm, angle: 90deg)
    }
    for x in (left - 5mm, width - left + 1mm) { mark(x, top + cut * card-height, length: 4mm) }
  }
  let drawn = job.sides.map(side => draw(side, 0mm))
  let reverse = draw((kind: "back"), 0mm)

  set document(title: "Jalkapallo", date: none)
  set page(width: width, height: height, margin: 0pt)
  for numbers in job.pages {
    page({
      cut-marks
      for (slot, number) in numbers.enumerate() { at(..corner(slot), drawn.at(number)) }
    })
    if job.backs {
      // A sheet turned over on its long edge swaps left and right.
      let (right, down) = job.offset.map(length => length * 1mm)
      let turned((x, y)) = (width - x - card-width + right, y + down)
      let behind = range(numbers.len()).map(corner).map(turned)
      page({
        // A margin of the same colour, in case the two sides are a little out of line.
        for (x, y) in behind { patch(x - 2mm, y - 2mm, card-width + 4mm, card-height + 4mm, turf) }
        for (x, y) in behind { at(x, y, reverse) }
      })
    }
  }
}

#let layouts = (
  proofs: proofs,
  letters: letters,
  art: art,
  singles: singles,
  sheet: sheet,
  paper-sheets: paper-sheets,
)
#let job = json(bytes(sys.inputs.job))
#house-style(job.lang, layouts.at(job.layout)(job))
