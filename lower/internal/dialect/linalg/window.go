package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// windowOps returns the convolutions and poolings. In their formulas n is the batch; d, h and w are depth, height and
// width; c is the channel, f the filter, g the group and m the channel multiplier.
func windowOps() map[string]structured {
	conv := func(f formula) structured { return windowed("Convolution", f, multiplyAdd(signed)) }
	quantized := func(f formula) structured { return windowed("Convolution with zero points", f, quantizedMultiplyAdd) }
	pool := func(fn string, cast extension, f formula) structured {
		return windowed("Folds each window with `"+fn+"`", f, fold(fn, cast))
	}
	const (
		nwc   = "nwcW: nwc W -> nwc"
		ncw   = "ncwW: ncw W -> ncw"
		nhwc  = "nhwcHW: nhwc HW -> nhwc"
		nchw  = "nchwHW: nchw HW -> nchw"
		ndhwc = "ndhwcDHW: ndhwc DHW -> ndhwc"
	)
	return map[string]structured{
		"linalg.conv_1d": named("Convolution", "wW: w W -> w", multiplyAdd(signed)),
		"linalg.conv_2d": named("Convolution", "hwHW: hw HW -> hw", multiplyAdd(signed)),
		"linalg.conv_3d": named("Convolution", "dhwDHW: dhw DHW -> dhw", multiplyAdd(signed)),

		"linalg.conv_1d_nwc_wcf":     conv("nwfWc: nwc Wcf -> nwf"),
		"linalg.conv_1d_ncw_fcw":     conv("nfwcW: ncw fcW -> nfw"),
		"linalg.conv_2d_nhwc_hwcf":   conv("nhwfHWc: nhwc HWcf -> nhwf"),
		"linalg.conv_2d_nhwc_fhwc":   conv("nhwfHWc: nhwc fHWc -> nhwf"),
		"linalg.conv_2d_nchw_fchw":   conv("nfhwcHW: nchw fcHW -> nfhw"),
		"linalg.conv_2d_ngchw_fgchw": conv("ngfhwcHW: ngchw fgcHW -> ngfhw"),
		"linalg.conv_2d_ngchw_gfchw": conv("ngfhwcHW: ngchw gfcHW -> ngfhw"),
		"linalg.conv_2d_nhwgc_gfhwc": conv("nhwgfHWc: nhwgc gfHWc -> nhwgf"),
		"linalg.conv_3d_ndhwc_dhwcf": conv("ndhwfDHWc: ndhwc DHWcf -> ndhwf"),
		"linalg.conv_3d_ncdhw_fcdhw": conv("nfdhwcDHW: ncdhw fcDHW -> nfdhw"),

		"linalg.depthwise_conv_1d_nwc_wc":      conv("nwcW: nwc Wc -> nwc"),
		"linalg.depthwise_conv_1d_ncw_cw":      conv("nwcW: ncw cW -> ncw"),
		"linalg.depthwise_conv_1d_nwc_wcm":     conv("nwcmW: nwc Wcm -> nwcm"),
		"linalg.depthwise_conv_2d_nhwc_hwc":    conv("nhwcHW: nhwc HWc -> nhwc"),
		"linalg.depthwise_conv_2d_nchw_chw":    conv("nhwcHW: nchw cHW -> nchw"),
		"linalg.depthwise_conv_2d_nhwc_hwcm":   conv("nhwcmHW: nhwc HWcm -> nhwcm"),
		"linalg.depthwise_conv_3d_ndhwc_dhwc":  conv("ndhwDHWc: ndhwc DHWc -> ndhwc"),
		"linalg.depthwise_conv_3d_ncdhw_cdhw":  conv("ndhwDHWc: ncdhw cDHW -> ncdhw"),
		"linalg.depthwise_conv_3d_ndhwc_dhwcm": conv("ndhwmDHWc: ndhwc DHWcm -> ndhwcm"),

		"linalg.conv_2d_nhwc_hwcf_q":           quantized("nhwfHWc: nhwc HWcf _ _ -> nhwf"),
		"linalg.conv_2d_nhwc_fhwc_q":           quantized("nhwfHWc: nhwc fHWc _ _ -> nhwf"),
		"linalg.conv_2d_nchw_fchw_q":           quantized("nfhwcHW: nchw fcHW _ _ -> nfhw"),
		"linalg.conv_2d_ngchw_gfchw_q":         quantized("ngfhwcHW: ngchw gfcHW _ _ -> ngfhw"),
		"linalg.conv_2d_nhwgc_gfhwc_q":         quantized("nhwgfHWc: nhwgc gfHWc _ _ -> nhwgf"),
		"linalg.conv_3d_ndhwc_dhwcf_q":         quantized("ndhwfDHWc: ndhwc DHWcf _ _ -> ndhwf"),
		"linalg.depthwise_conv_2d_nhwc_hwc_q":  quantized("nhwcHW: nhwc HWc _ _ -> nhwc"),
		"linalg.depthwise_conv_2d_nhwc_hwcm_q": quantized("nhwcmHW: nhwc HWcm _ _ -> nhwcm"),

		"linalg.pooling_nwc_sum":           pool("add", signed, nwc),
		"linalg.pooling_nwc_max":           pool("max_signed", signed, nwc),
		"linalg.pooling_nwc_min":           pool("min_signed", signed, nwc),
		"linalg.pooling_nwc_max_unsigned":  pool("max_unsigned", unsigned, nwc),
		"linalg.pooling_nwc_min_unsigned":  pool("min_unsigned", unsigned, nwc),
		"linalg.pooling_ncw_sum":           pool("add", signed, ncw),
		"linalg.pooling_ncw_max":           pool("max_signed", signed, ncw),
		"linalg.pooling_nhwc_sum":          pool("add", signed, nhwc),
		"linalg.pooling_nhwc_max":          pool("max_signed", signed, nhwc),
		"linalg.pooling_nhwc_min":          pool("min_signed", signed, nhwc),
		"linalg.pooling_nhwc_max_unsigned": pool("max_unsigned", unsigned, nhwc),
		"linalg.pooling_nhwc_min_unsigned": pool("min_unsigned", unsigned, nhwc),
		"linalg.pooling_nchw_sum":          pool("add", signed, nchw),
		"linalg.pooling_nchw_max":          pool("max_signed", signed, nchw),
		"linalg.pooling_ndhwc_sum":         pool("add", signed, ndhwc),
		"linalg.pooling_ndhwc_max":         pool("max_signed", signed, ndhwc),
		"linalg.pooling_ndhwc_min":         pool("min_signed", signed, ndhwc),
	}
}

// windowed is named with the attributes strides and dilations.
func windowed(what string, f formula, compute body) structured {
	row, steps := named(what+", with `strides` and `dilations`", f, compute), stepsAttr(f.windowRank())
	row.attrs = opdef.Attrs{opdef.Optional("strides", steps), opdef.Optional("dilations", steps)}
	row.space = func(op *ir.Op) (space, error) {
		orOnes := func(attr string) []int64 {
			if op.Attrs.Has(attr) {
				return op.Attrs.Ints(attr)
			}
			return f.ones()
		}
		return namedSpace(op, f.maps(orOnes("strides"), orOnes("dilations")))
	}
	return row
}

func stepsAttr(rank int) opdef.AttrKind {
	return opdef.AttrKind{Name: fmt.Sprintf("dense<...> : tensor<%dxi64> without zeros", rank), Has: func(a ir.Attr) bool {
		dense, ok := a.(*ir.Dense)
		if !ok || dense.Type.Elem != ir.I64 || !slices.Equal(dense.Type.Shape, ir.Shape{int64(rank)}) {
			return false
		}
		steps, _ := ir.AsInts(dense)
		return !slices.Contains(steps, 0)
	}}
}

// fold is the body of a pooling. Its second input only gives the window a shape.
func fold(fn string, cast extension) body {
	return func(c *calculator, in []number, out number) number {
		return c.apply(fn, out, c.cast(cast, in[0], out.typ))
	}
}
