#include "paper/lu-pages.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

void
lu_pages_free (LuPages *self)
{
  self->clear (self);
  g_free (self->title);
  g_free (self);
}

gboolean
lu_cairo_check (cairo_status_t status, GError **error)
{
  return status == CAIRO_STATUS_SUCCESS
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("It could not be drawn: %s"),
                     cairo_status_to_string (status));
}

static cairo_status_t
append (void *file, const unsigned char *data, unsigned int length)
{
  g_string_append_len (file, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Takes @surface. */
static gboolean
paint_pages (const LuPages *self,
             cairo_surface_t *surface,
             guint count,
             LuProgress *progress,
             GError **error)
{
  cairo_t *cr = cairo_create (surface);
  gboolean going = TRUE;

  for (guint page = 0; page < count && going; page++)
    {
      cairo_save (cr);
      self->paint (self, cr, page);
      cairo_restore (cr);
      cairo_show_page (cr);
      going = lu_cairo_check (cairo_status (cr), error)
              && lu_progress_step (progress, page + 1, count, error);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  going = going && lu_cairo_check (cairo_surface_status (surface), error);
  cairo_surface_destroy (surface);
  return going;
}

/* The last @text in a file that has zeros in it, or NULL. */
static const char *
find_last (const GString *file, const char *text)
{
  for (gsize at = file->len; at-- > 0;)
    if (strncmp (file->str + at, text, strlen (text)) == 0)
      return file->str + at;
  return NULL;
}

static guint
read_last (const GString *file, const char *key)
{
  const char *found = find_last (file, key);

  return found != NULL ? (guint) g_ascii_strtoull (found + strlen (key), NULL, 10) : 0;
}

/* Asks viewers to print at the actual size. Cairo cannot, so the catalogue is written again as an
 * incremental update (PDF 1.7, 7.5.6). A file of another shape is left to its check rulers. */
static void
forbid_scaling (GString *file)
{
  guint root = read_last (file, "/Root ");
  guint size = read_last (file, "/Size ");
  guint info = read_last (file, "/Info ");
  guint previous = read_last (file, "startxref");
  g_autofree char *opening = g_strdup_printf ("\n%u 0 obj\n<<", root);
  const char *start = find_last (file, opening);
  const char *end = start != NULL ? strstr (start, "endobj") : NULL;
  g_autofree char *entries =
      end != NULL ? g_strndup (start + strlen (opening), end - start - strlen (opening)) : NULL;
  gsize object = file->len + 1;
  gsize table;

  if (entries == NULL || size == 0 || info == 0 || previous == 0)
    return;
  g_string_append_printf (file,
                          "%s /Version /1.6 /ViewerPreferences << /PrintScaling /None >>%sendobj\n",
                          opening, entries);
  table = file->len;
  g_string_append_printf (
      file,
      "xref\n0 1\n0000000000 65535 f \n%u 1\n%010zu 00000 n \n"
      "trailer\n<< /Size %u /Root %u 0 R /Info %u 0 R /Prev %u >>\nstartxref\n%zu\n%%%%EOF\n",
      root, object, size, root, info, previous, table);
}

GBytes *
lu_pages_to_pdf (const LuPages *self, LuProgress *progress, GError **error)
{
  g_autoptr (GString) file = g_string_new (NULL);
  g_autofree char *title = lu_painter_dup_drawable (self->title);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, file, self->size.x, self->size.y);

  /* Later versions may hide the catalogue in a compressed stream. */
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Little Umpire");
  if (!paint_pages (self, surface, self->count, progress, error))
    return NULL;
  if (self->true_scale)
    forbid_scaling (file);
  return g_string_free_to_bytes (g_steal_pointer (&file));
}

GBytes *
lu_pages_to_svg (const LuPages *self, GError **error)
{
  g_autoptr (GString) file = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append, file, self->size.x, self->size.y);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  return paint_pages (self, surface, 1, NULL, error)
             ? g_string_free_to_bytes (g_steal_pointer (&file))
             : NULL;
}
