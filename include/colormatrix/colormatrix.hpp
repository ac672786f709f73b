// The whole library. Each header also stands alone, and only the pixel ones bring in SIMD intrinsics.
#pragma once

// Colours and matrices
#include "builders.hpp"
#include "chain.hpp"
#include "color.hpp"
#include "css.hpp"
#include "easing.hpp"
#include "layouts.hpp"
#include "matrix.hpp"
#include "properties.hpp"
#include "stages.hpp"
#include "version.hpp"
#include "vision.hpp"

// Text
#include "css_text.hpp"
#include "parse.hpp"
#include "parse_byond.hpp"
#include "print.hpp"
#include "shaders.hpp"

// Pixels
#include "apply.hpp"
#include "draw_over.hpp"
#include "mask.hpp"
#include "masked.hpp"
#include "prepared.hpp"

// Recovering a recolouring from a picture
#include "fit_dyes.hpp"
#include "fit_matrix.hpp"
#include "fit_swap.hpp"
