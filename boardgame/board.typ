// The board on one sheet, and its rules on another.
#let data = json(bytes(sys.inputs.data))
#let berry = rgb("#a93468")
#let display = text.with(font: "Fredoka One")
#let svg(source, ..options) = image(bytes(source), format: "svg", ..options)

#set document(title: "Under the Sun")
#set page(paper: "a4", flipped: true, margin: 9mm)
#set text(size: 11.5pt, fill: rgb("#3b2a4a"))
#set par(leading: 0.5em)
#show heading: it => block(below: 4mm, display(size: 18pt, weight: "regular", fill: berry, it.body))

#align(center + horizon, box(radius: 6mm, clip: true, {
  svg(data.board, height: 190mm, alt: "A road of fifty squares winds up to a castle.")
  place(top + left, dx: 10mm, dy: 8mm, display(size: 34pt, fill: berry)[Under the Sun])
}))

#set page(margin: 13mm, footer: align(center, text(size: 9pt, data.credit)))
#grid(
  columns: (1fr, 2.3fr),
  column-gutter: 10mm,
  [
    = How to play
    You need 2 to 8 players, one die, and a button or a little toy each.
    #if data.gentle [These are the *Gentle rules*, for small children.]
    #enum(tight: false, spacing: 4mm, ..data.how_to_play)
  ],
  [
    = The squares
    #grid(
      columns: (15mm, 1fr, 15mm, 1fr),
      column-gutter: 3mm,
      row-gutter: 3.4mm,
      align: horizon,
      ..data.squares.map(square => (
        svg(square.picture, width: 15mm, alt: square.name),
        [#display(fill: berry, square.numbers) #h(1mm) #display(square.name) \ #square.rule],
      )).flatten(),
    )
  ],
)
