/* A subject as a file, in each of its formats. */
#include "paper/lu-press-private.h"

#include "base/lu-text.h"
#include "battle/lu-knowledge.h"
#include "document/lu-store.h"
#include "paper/lu-score-sheet.h"
#include "paper/lu-staff-papers.h"

/* Pixels. */
#define PNG_WIDTH 2000
#define PNG_MOST_HEIGHT 30000

const char *const lu_format_words[] = { "pdf", "html", "csv", "png", "svg", NULL };

gboolean
lu_subject_has_format (LuSubject subject, LuFormat format)
{
  if (format == LU_FORMAT_PNG || format == LU_FORMAT_SVG)
    return subject == LU_SUBJECT_PLAN || subject == LU_SUBJECT_CHAPTER;
  if (subject > LU_SUBJECT_REPORT)
    return format != LU_FORMAT_CSV;
  return format == LU_FORMAT_PDF || subject == LU_SUBJECT_SCORE || subject == LU_SUBJECT_REPORT;
}

/* A picture has one page, so the plan's is as long as its readings need. */
static LuPages *
compose_picture (const LuPress *self, const LuRequest *request, GPtrArray *warnings, GError **error)
{
  g_autoptr (GArray) blocks = NULL;
  LuVec size = lu_press_get_page_size (self, request);

  if (request->subject == LU_SUBJECT_CHAPTER)
    return lu_drawing_as_page (
        lu_drawing_new_for_chapter (self->chronicle->chapters->pdata[request->chapter]), "", TRUE);
  blocks = lu_press_make_blocks (self, request, warnings, NULL, error);
  if (blocks == NULL)
    return NULL;
  size.y += MAX (lu_flow_measure (blocks, size) + 1 - lu_flow_get_room (size).y, 0)
            * lu_flow_get_zoom (size);
  return lu_pages_new_flowed (blocks, size);
}

static GBytes *
make_csv (const LuPress *self, const LuRequest *request)
{
  g_autoptr (LuTable) view =
      self->stages != NULL
          ? lu_table_dup_view (self->battle->table, self->battle->book, request->viewpoint)
          : NULL;

  return view != NULL ? lu_exercise_to_csv (view) : lu_score_sheet_to_csv (self->chronicle);
}

static GBytes *
render (const LuPress *self,
        const LuRequest *request,
        LuFormat format,
        GPtrArray *warnings,
        LuProgress *progress,
        GError **error)
{
  g_autoptr (GArray) blocks = NULL;
  g_autoptr (LuPages) pages = NULL;

  if (format == LU_FORMAT_CSV)
    return make_csv (self, request);
  if (format == LU_FORMAT_HTML)
    blocks = lu_press_make_blocks (self, request, warnings, progress, error);
  else if (format != LU_FORMAT_PDF)
    pages = compose_picture (self, request, warnings, error);
  else
    pages = lu_press_compose (self, request, warnings, progress, error);

  lu_progress_begin (progress, 1);
  if (pages == NULL)
    return blocks != NULL ? lu_blocks_to_html (blocks, progress, error) : NULL;
  if (format == LU_FORMAT_PNG)
    return lu_pages_to_png (pages, MIN (PNG_WIDTH / pages->size.x, PNG_MOST_HEIGHT / pages->size.y),
                            error);
  return format == LU_FORMAT_SVG ? lu_pages_to_svg (pages, error)
                                 : lu_pages_to_pdf (pages, progress, error);
}

static gboolean
find_format (LuSubject subject, const char *path, LuFormat *format, GError **error)
{
  const char *dot = strrchr (path, '.');
  int found = dot != NULL ? lu_word_find (lu_format_words, dot + 1) : -1;
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GString) suffixes = g_string_new (NULL);

  if (found >= 0 && lu_subject_has_format (subject, found))
    {
      *format = found;
      return TRUE;
    }
  for (LuFormat other = 0; lu_format_words[other] != NULL; other++)
    if (lu_subject_has_format (subject, other))
      g_string_append_printf (suffixes, "%s.%s", suffixes->len > 0 ? " | " : "",
                              lu_format_words[other]);
  return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("%s: The name must end in %s"), name, suffixes->str);
}

gboolean
lu_press_export (const LuPress *self,
                 const LuRequest *request,
                 const char *path,
                 GPtrArray *warnings,
                 LuProgress *progress,
                 GError **error)
{
  LuFormat format = LU_FORMAT_PDF;
  g_autoptr (GBytes) bytes = find_format (request->subject, path, &format, error)
                                 ? render (self, request, format, warnings, progress, error)
                                 : NULL;

  return bytes != NULL && lu_progress_step (progress, 1, 1, error)
         && lu_store_export (path, bytes, error);
}
