package ir

// An Enum lists the keywords of an attribute that MLIR stores as a number, in the order of those numbers.
type Enum []string

// The enums that several dialects share.
var (
	IntPredicates   = Enum{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}
	FloatPredicates = Enum{"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"}
	RoundingModes   = Enum{"to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"}
	ReductionKinds  = Enum{"addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"}
)
