/* The umpire's printer: what is remembered of it, and sending it pages. */
#pragma once

#include "paper/lu-pages.h"
#include "paper/lu-paper.h"

#include <gtk/gtk.h>

typedef struct
{
  const LuPaper *paper;
  LuVec correction;
} LuPrinter;

/* With nothing remembered, the locale's paper and no correction. */
LuPrinter lu_printer_recall (void);
void lu_printer_remember (const LuPrinter *self);

/* Runs the print dialog. Cancelling it is FALSE with no error. Pages that must be true to scale
 * are not sent at any other. */
gboolean
lu_printer_print (GtkWindow *parent, const LuPages *pages, const LuPaper *paper, GError **error);
