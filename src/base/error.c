#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(HolmError *error, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->part[0] = '\0';
    return false;
}

bool fail_for_memory(HolmError *error) {
    return fail(error, "memory ran out; make the world smaller");
}
