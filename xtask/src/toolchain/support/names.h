// libc++ includes <math.h> from nearly every header, so these common names are taken there.
#include <math.h>
#define y0 y0_
#define y1 y1_
#define yn yn_
#define j0 j0_
#define j1 j1_
#define jn jn_
