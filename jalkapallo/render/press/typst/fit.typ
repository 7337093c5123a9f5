// Finds the largest type in which a card's words fit. Sizes are in points, and lengths in mm.

#import "style.typ": *

#let column-left = rail + 3mm
#let column = card-width - column-left - safe - 0.4mm
#let column-bottom = card-height - 7.2mm
#let footer-line = 2.2mm
#let heading-gap = 2.6mm // under the picture, and on each side of the rule
#let pictures = (62, 54, 47) // the usual heights: a set looks tidier with only a few

// The type size, and the least height of picture, in the order in which they are tried.
#let tries = ((9, 47), (8.5, 47), (8, 38), (7.5, 30), (7, 24), (6.5, 19), (6, 15))

// Finnish hyphenation can break a word of this build, since no run of vowels in it is long.
#let syllables = regex(
  "(?i)^[aeiouyäö]{0,4}([bdfghjklmnprstv]{1,3}[aeiouyäö]{1,4})+[klnrst]{0,2}\W?$",
)

// Sets a string so that no word can run out of the column.
#let wrapped(string) = {
  let broken(part) = if measure(part).width <= column {
    box(part)
  } else if part.contains(syllables) {
    text(lang: "fi", hyphenate: true, part)
  } else {
    // Any letter may end a line.
    part.clusters().join("\u{200b}")
  }
  show regex("[[\S\u{a0}\u{202f}]--\u{200b}]{7,}"): word => context {
    if measure(word).width <= column { return word }
    word.text.matches(regex("[^-]+-?|-")).map(part => broken(part.text)).join()
  }
  string
}

#let name-type(name, size) = display(size * 1pt, name)
#let tags-type(tags, size) = capitals(size * 1pt, wrapped(tags))
#let footer-type(line) = text(5pt, fill: grey, tracking: 0.02em, line)

#let heading(fit, accent) = block(width: column, {
  set par(leading: 0.32em)
  block(name-type(wrapped(fit.name), fit.name-size))
  if fit.tags != "" {
    v(2.1mm)
    set par(leading: 0.5em)
    block(text(fill: accent, tags-type(fit.tags, fit.tags-size)))
  }
})

#let passage(fit) = block(width: column, {
  set text(fit.size * 1pt, hyphenate: fit.size < 8.5, costs: (hyphenation: 250%))
  // A gap after each line of the rules, to tell it from a line that was too long.
  if fit.rules != "" { fit.rules.split("\n").map(each => block(wrapped(each))).join(v(0.78em)) }
  if fit.rules != "" and fit.flavour != "" { v(1.05em) }
  if fit.flavour != "" {
    set text(calc.clamp(fit.size - 1.5, 6, 7.5) * 1pt, style: "italic", fill: grey)
    block(wrapped(fit.flavour))
  }
})

// As much of the string as `fits`, with an ellipsis if that is not all of it.
#let shortened(string, fits) = {
  if fits(string) { return string }
  let letters = string.clusters()
  let start(count) = letters.slice(0, count).sum(default: "").trim() + "…"
  let (low, high) = (0, letters.len())
  while high - low > 1 {
    let middle = calc.div-euclid(low + high, 2)
    if fits(start(middle)) { low = middle } else { high = middle }
  }
  start(low)
}

#let within(lines, size, body) = {
  measure(block(width: column, body)).height < (lines * 1.22 - 0.3) * size * 1pt
}

#let fit-name(name) = {
  let width(words, size) = measure(name-type(words, size)).width
  let lines(most, words, size) = within(most, size, name-type(wrapped(words), size))
  let size = (17, 16, 15, 14, 13).find(size => width(name, size) <= column)
  if size == none {
    let whole(size) = name.split(regex("[ -]")).all(word => width(word, size) <= column)
    size = (13, 12, 11, 10).find(size => whole(size) and lines(2, name, size))
  }
  if size == none { size = (12, 11, 10, 9, 8).find(size => lines(2, name, size)) }
  if size != none { return (name: name, name-size: size) }
  (name: shortened(name, words => lines(3, words, 8)), name-size: 8)
}

#let fit-tags(tags) = {
  let size = (6.5, 6).find(size => within(1, size, tags-type(tags, size)))
  if size != none { return (tags: tags, tags-size: size) }
  (tags: shortened(tags, words => within(3, 6, tags-type(words, 6))), tags-size: 6)
}

// The credit follows the set's name if there is room, and else has a line of its own above it.
#let fit-footer(face) = {
  let narrower(room) = words => measure(footer-type(words)).width <= room
  let beside-cost = narrower(column - measure(footer-type(face.cost)).width - 3mm)
  (
    set_name: shortened(face.set_name, beside-cost),
    credit: shortened(face.credit, narrower(column)),
    credit-apart: face.credit != "" and not beside-cost(face.set_name + " · " + face.credit),
  )
}

// The words that the face will show, their sizes and the height of its picture.
#let fit(face) = {
  let fit = fit-name(face.name) + fit-tags(face.tags)
  fit += fit-footer(face)
  let room = column-bottom - 3 * heading-gap - measure(heading(fit, ink)).height
  if fit.credit-apart { room -= footer-line }
  let picture(words) = (room - measure(passage(words)).height).mm()
  let words = (rules: face.rules, flavour: face.flavour)
  let long = face.rules.clusters().len() + face.flavour.clusters().len() > 600
  for (size, least) in tries.slice(if long { -2 } else { 0 }) {
    words.size = size
    let height = picture(words)
    if height >= least {
      let usual = pictures.find(usual => usual <= height)
      return fit + words + (picture: if usual == none { height } else { usual })
    }
  }

  // The flavour gives way before the rules do.
  let least = tries.last().last()
  if picture(words + (flavour: "…")) >= least {
    words.flavour = shortened(face.flavour, part => picture(words + (flavour: part)) >= least)
  } else {
    words.flavour = ""
    words.rules = shortened(face.rules, part => picture(words + (rules: part)) >= least)
  }
  fit + words + (picture: least)
}
