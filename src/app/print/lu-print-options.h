/* The choices that bear on what is to be printed. It emits "changed" when its request is another.
 */
#pragma once

#include "paper/lu-press.h"

#include <adwaita.h>

#define LU_TYPE_PRINT_OPTIONS (lu_print_options_get_type ())

G_DECLARE_FINAL_TYPE (LuPrintOptions, lu_print_options, LU, PRINT_OPTIONS, GtkBox)

/* It borrows @chronicle, and offers the chapter and the viewpoint of @first. */
void lu_print_options_set_chronicle (LuPrintOptions *self,
                                     const LuChronicle *chronicle,
                                     const LuRequest *first);
void lu_print_options_set_printable (LuPrintOptions *self, const LuPrintable *printable);

LuRequest lu_print_options_get_request (LuPrintOptions *self);
LuFormat lu_print_options_get_format (LuPrintOptions *self);
