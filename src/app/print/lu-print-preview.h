/* Pages as they will be printed, one at a time; the sheets of an overlay are first shown joined. */
#pragma once

#include "paper/lu-pages.h"

#include <adwaita.h>

#define LU_TYPE_PRINT_PREVIEW (lu_print_preview_get_type ())

G_DECLARE_FINAL_TYPE (LuPrintPreview, lu_print_preview, LU, PRINT_PREVIEW, GtkBox)

/* It borrows @pages, which may be NULL. */
void lu_print_preview_set_pages (LuPrintPreview *self, const LuPages *pages);
