package descriptor

// Contents returns what a box that Constant made was given, and nil for a box in memory.
func Contents(box Value) *BoxContents {
	if known, ok := box.(*constantBox); ok {
		return &known.contents
	}
	return nil
}

// Snapshot reads every field of a box of known rank once, and returns a box as Constant makes them.
func (x *Box) Snapshot() Value {
	contents := BoxContents{View: x.View(true), Element: x.Element(), Extra: x.Extra()}
	for dim := range x.layout.Rank {
		contents.Lower = append(contents.Lower, x.Lower(x.b.Index(int64(dim))))
	}
	return x.layout.Constant(contents)
}
