// The names that Windows, X11 and Unreal take as macros. The standard library deals with them its own way.
#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <string>
#include <vector>

#define min(a, b) @
#define max(a, b) @
#define RGB(r, g, b) @
#define OPAQUE @
#define TRANSPARENT @
#define ERROR @
#define IN @
#define OUT @
#define near @
#define far @
#define small @
#define None @
#define Status @
#define Success @
#define Always @
#define Bool @
#define check(condition) @
#define verify(condition) @
#define ensure(condition) @
#define PI @

#include <colormatrix/colormatrix.hpp>
