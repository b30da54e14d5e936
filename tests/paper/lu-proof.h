/* What comes off the press, read back as another program would read it. */
#pragma once

#include "lu-scratch.h"
#include "lu-trial.h"
#include "paper/lu-press.h"

#include <poppler.h>

/* Only later releases of Poppler have clean-ups under its own names. */
typedef PopplerDocument LuPdf;
typedef PopplerPage LuPdfPage;

/* Exports to the file @name in @scratch, which must succeed with no warning. */
void lu_proof_export (const LuScratch *scratch,
                      const LuBattle *battle,
                      const LuRequest *request,
                      const char *name);

LuPdf *lu_proof_open (const LuScratch *scratch, const char *name);

/* Of all its pages, with each run of white space made one space. */
char *lu_proof_dup_text (LuPdf *pdf);

/* One page, as Poppler would print it. */
cairo_surface_t *lu_proof_render (LuPdf *pdf, int page);

/* How far from @at, in points along the unit @across, the middle of a thin line lies. NAN unless
 * there is just one within two points or so. */
double lu_proof_find_line (cairo_surface_t *page, LuVec at, LuVec across);

/* The words of the report in each format. */
char *lu_proof_dup_pdf_report (const LuScratch *scratch, const LuBattle *battle);
char *lu_proof_dup_html_report (const LuScratch *scratch, const LuBattle *battle);

/* Both have all of @parts, and none of @absent. */
void
lu_assert_reports (const LuBattle *battle, const char *const *parts, const char *const *absent);

/* The score sheet's ledgers, a row to a line, with a space after each cell. */
char *lu_proof_dup_sheet (const LuBattle *battle, gboolean blank);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPdf, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPdfPage, g_object_unref)
