package opdef

import "strings"

// hints holds the attributes whose loss changes neither results nor the ABI, so that an op may leave them unread in
// silence. Each is named as on an op of the llvm dialect; elsewhere it has "llvm." or "dlti." in front.
var hints = SetOf(
	// Promises about arguments and results.
	`align allocalign allocptr dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null immarg noalias
	nocapture nofree nonnull noundef range readnone readonly returned writable writeonly`,
	// Promises about values, and leave to compute them less exactly.
	`fastmathFlags fp_contract is_int_min_poison is_zero_poison isDisjoint isExact no_infs_fp_math no_nans_fp_math
	no_signed_zeros_fp_math nonNeg noWrapFlags overflowFlags reciprocal_estimates unsafe_fp_math vscale_range`,
	// Promises about memory. Without a syncscope, an atomic op is ordered with every thread.
	`access_groups alias_scopes invariant invariantGroup memory_effects mmra noalias_scopes scope syncscope tbaa`,
	// Promises about functions and symbols. A CPU has no threads that must stay convergent.
	`convergent dso_local no_unwind sym_visibility will_return`,
	// Advice to the optimiser. A call with operand bundles is refused; those of llvm.intr.assume are promises.
	`always_inline branch_weights function_entry_count inline_hint loop_annotation no_inline nontemporal
	op_bundle_sizes op_bundle_tags optimize_none prob vec_type_hint work_group_size_hint`,
	// Descriptions of the source, the compiler and the machine.
	`commandline dbg_exprs ident label locationExpr map target_system_spec varInfo`,
	// What memlower has from the op's operands.
	`operandSegmentSizes`,
)

// SetOf returns the set of the words in some texts.
func SetOf(texts ...string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(strings.Join(texts, " ")) {
		set[word] = true
	}
	return set
}
