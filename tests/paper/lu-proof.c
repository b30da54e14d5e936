#include "lu-proof.h"

#include "paper/lu-score-sheet.h"

#include <libxml/parser.h>

#define PIXELS_A_POINT 3

/* Points. */
#define REACH 2.5
#define STEP 0.05

void
lu_proof_export (const LuScratch *scratch,
                 const LuBattle *battle,
                 const LuRequest *request,
                 const char *name)
{
  g_autofree char *log = lu_scratch_dup_path (scratch, "battle.xml");
  g_autofree char *path = lu_scratch_dup_path (scratch, name);
  g_autoptr (LuPress) press = lu_press_new (battle, log);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  lu_press_export (press, request, path, warnings, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
}

LuPdf *
lu_proof_open (const LuScratch *scratch, const char *name)
{
  g_autofree char *path = lu_scratch_dup_path (scratch, name);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GError) error = NULL;
  LuPdf *pdf = poppler_document_new_from_file (uri, NULL, &error);

  g_assert_no_error (error);
  return pdf;
}

char *
lu_proof_dup_text (LuPdf *pdf)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GRegex) spaces = g_regex_new ("[\\s\\x{a0}]+", 0, 0, NULL);

  for (int i = 0; i < poppler_document_get_n_pages (pdf); i++)
    {
      g_autoptr (LuPdfPage) page = poppler_document_get_page (pdf, i);
      g_autofree char *text = poppler_page_get_text (page);

      g_string_append_printf (all, "%s\n", text);
    }
  return g_regex_replace_literal (spaces, all->str, -1, 0, " ", 0, NULL);
}

cairo_surface_t *
lu_proof_render (LuPdf *pdf, int page)
{
  g_autoptr (LuPdfPage) sheet = poppler_document_get_page (pdf, page);
  LuVec size = { 0, 0 };
  cairo_surface_t *picture;
  cairo_t *cr;

  poppler_page_get_size (sheet, &size.x, &size.y);
  picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (size.x * PIXELS_A_POINT),
                                        (int) (size.y * PIXELS_A_POINT));
  cr = cairo_create (picture);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, PIXELS_A_POINT, PIXELS_A_POINT);
  poppler_page_render_for_printing (sheet, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static double
get_darkness (cairo_surface_t *page, LuVec at)
{
  LuVec pixel = { at.x * PIXELS_A_POINT - 0.5, at.y * PIXELS_A_POINT - 0.5 };
  double darkness = 0;

  g_assert_true (pixel.x >= 0 && pixel.x + 1 < cairo_image_surface_get_width (page));
  g_assert_true (pixel.y >= 0 && pixel.y + 1 < cairo_image_surface_get_height (page));
  for (gsize y = (gsize) pixel.y; y <= (gsize) pixel.y + 1; y++)
    for (gsize x = (gsize) pixel.x; x <= (gsize) pixel.x + 1; x++)
      darkness += (1 - fabs ((double) x - pixel.x)) * (1 - fabs ((double) y - pixel.y))
                  * (1
                     - cairo_image_surface_get_data (
                           page)[y * cairo_image_surface_get_stride (page) + 4 * x + 1]
                           / 255.0);
  return darkness;
}

double
lu_proof_find_line (cairo_surface_t *page, LuVec at, LuVec across)
{
  double ink = 0;
  double moment = 0;

  if (get_darkness (page, lu_vec_step (at, across, -REACH))
          + get_darkness (page, lu_vec_step (at, across, REACH))
      > 0.01)
    return NAN;
  for (int i = (int) (-REACH / STEP); i * STEP <= REACH; i++)
    {
      double darkness = get_darkness (page, lu_vec_step (at, across, i * STEP));

      ink += darkness * STEP;
      moment += darkness * STEP * i * STEP;
    }
  return ink > 0.15 && ink < 1.1 ? moment / ink : (double) NAN;
}

char *
lu_proof_dup_pdf_report (const LuScratch *scratch, const LuBattle *battle)
{
  g_autoptr (LuPdf) pdf = NULL;

  lu_proof_export (scratch, battle, &(LuRequest){ LU_SUBJECT_REPORT, lu_papers }, "report.pdf");
  pdf = lu_proof_open (scratch, "report.pdf");
  return lu_proof_dup_text (pdf);
}

/* The page is well-formed XML too, so a strict parser can say whether any markup has got in. */
char *
lu_proof_dup_html_report (const LuScratch *scratch, const LuBattle *battle)
{
  g_autofree char *html = NULL;
  xmlDoc *document;
  xmlChar *content;
  char *text;

  lu_proof_export (scratch, battle, &(LuRequest){ LU_SUBJECT_REPORT, lu_papers }, "report.html");
  html = lu_scratch_read (scratch, "report.html");
  g_assert_false (g_regex_match_simple ("<script|<link|href=|src=\"(?!data:)|url\\(", html, 0, 0));
  document = xmlReadMemory (html, (int) strlen (html), NULL, NULL, XML_PARSE_NONET);
  g_assert_nonnull (document);
  content = xmlNodeGetContent (xmlDocGetRootElement (document));
  text = g_strdup ((char *) content);
  xmlFree (content);
  xmlFreeDoc (document);
  return text;
}

void
lu_assert_reports (const LuBattle *battle, const char *const *parts, const char *const *absent)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *pdf = lu_proof_dup_pdf_report (scratch, battle);
  g_autofree char *html = lu_proof_dup_html_report (scratch, battle);

  for (const char *const *part = parts; *part != NULL; part++)
    {
      lu_assert_contains (pdf, *part);
      lu_assert_contains (html, *part);
    }
  for (const char *const *part = absent; *part != NULL; part++)
    g_assert_true (strstr (pdf, *part) == NULL && strstr (html, *part) == NULL);
}

char *
lu_proof_dup_sheet (const LuBattle *battle, gboolean blank)
{
  g_autoptr (LuChronicle) chronicle = lu_chronicle_new (battle);
  g_autoptr (GArray) blocks = lu_score_sheet_new (chronicle, blank);
  GString *text = g_string_new (NULL);

  LU_FOREACH (const LuBlock, block, blocks)
    for (guint i = 0; block->ledger != NULL && i < block->ledger->cells->len; i++)
      if (block->ledger->cells->pdata[i] != NULL)
        g_string_append_printf (text, "%s%s ", i % block->ledger->n_columns == 0 ? "\n" : "",
                                (char *) block->ledger->cells->pdata[i]);
  return g_string_free (text, FALSE);
}
