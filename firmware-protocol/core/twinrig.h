// The one header that a board includes, from C or C++. Start reading at tr_core.h.
#ifndef TWINRIG_H
#define TWINRIG_H

#ifdef __cplusplus
extern "C" {
#endif

#include "tr_parts.h"

#ifdef __cplusplus
}
#endif

#endif
