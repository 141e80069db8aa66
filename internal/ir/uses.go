package ir

import "iter"

// Uses tells which ops take a value. Values do not hold their uses, so a function that nothing asks about pays nothing.
type Uses struct {
	latest []int32 // by value ID: the place in links of its latest use
	links  []link  // place 0 ends every chain
}

// A link is one operand of one op, in the chain of its value.
type link struct {
	user             *Op
	operand, earlier int32
}

// NewUses finds the uses in an isolated region. A Builder keeps its own current; any other change outdates them.
func NewUses(scope *Region) *Uses {
	u := &Uses{latest: make([]int32, scope.ValueCount), links: make([]link, 1, 2*scope.ValueCount+1)}
	for op := range scope.Walk() {
		u.addOperands(op)
	}
	return u
}

func (u *Uses) addOperands(user *Op) {
	for operand := range user.Operands {
		u.add(user, operand)
	}
}

func (u *Uses) add(user *Op, operand int) {
	id := user.Operands[operand].ID
	for len(u.latest) <= id {
		u.latest = append(u.latest, 0)
	}
	u.links = append(u.links, link{user, int32(operand), u.latest[id]})
	u.latest[id] = int32(len(u.links) - 1)
}

// Of yields each op that takes v, with the place of that operand, in no fixed order.
func (u *Uses) Of(v *Value) iter.Seq2[*Op, int] {
	return func(yield func(*Op, int) bool) {
		if v.ID >= len(u.latest) {
			return
		}
		for place := u.latest[v.ID]; place != 0; place = u.links[place].earlier {
			use := u.links[place]
			if !use.user.erased() && !yield(use.user, int(use.operand)) {
				return
			}
		}
	}
}

// SoleUser returns the op that takes v, if v is used exactly once, and otherwise nil.
func (u *Uses) SoleUser(v *Value) (sole *Op) {
	for user := range u.Of(v) {
		if sole != nil {
			return nil
		}
		sole = user
	}
	return sole
}

func (u *Uses) replace(old, substitute *Value) {
	if old == substitute || old.ID >= len(u.latest) {
		return
	}
	for user, operand := range u.Of(old) {
		user.Operands[operand] = substitute
		u.add(user, operand)
	}
	u.latest[old.ID] = 0
}
