// The library's version. The build and the package recipes read it from here.
#pragma once

#define COLORMATRIX_VERSION "0.2.0"
