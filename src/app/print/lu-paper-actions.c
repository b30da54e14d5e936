/* The battle page's actions that lead to paper: printing, and what is entered only for the report.
 */
#include "app/floor/lu-battle-page-private.h"

#include "app/field/lu-replay-tool.h"
#include "app/lu-dialogs.h"
#include "app/print/lu-print-window.h"
#include "base/lu-text.h"
#include "paper/lu-photo.h"
#include "survey/lu-picture.h"

/* Inches beyond the field's edge that are printed, for the men who overhang it. */
#define OVERHANG 1.0

static void
show_screen (LuBattlePage *self, LuPress *press)
{
  const LuView *view = lu_canvas_get_view (self->canvas);
  LuVec size = lu_country_size (lu_session_get_table (self->session)->country);
  LuVec a = lu_view_to_floor (view, (LuVec){ 0, 0 });
  LuVec b = lu_view_to_floor (view, (LuVec){ view->width, view->height });

  lu_press_show (
      press, lu_canvas_compose (self->canvas, LU_POINTS_AN_INCH),
      (LuVec){ MAX (MIN (a.x, b.x), -OVERHANG), MAX (MIN (a.y, b.y), -OVERHANG) },
      (LuVec){ MIN (MAX (a.x, b.x), size.x + OVERHANG), MIN (MAX (a.y, b.y), size.y + OVERHANG) });
}

/* The one being replayed, or else the last that is a move. */
static guint
choose_chapter (LuBattlePage *self, const LuChronicle *chronicle)
{
  LuTool *tool = lu_canvas_get_tool (self->canvas);
  const LuLine *line =
      LU_IS_REPLAY_TOOL (tool) ? lu_replay_tool_get_line (LU_REPLAY_TOOL (tool)) : NULL;
  guint chosen = 0;

  for (guint i = 0; i < chronicle->chapters->len; i++)
    {
      const LuChapter *chapter = chronicle->chapters->pdata[i];

      chosen = chapter->kind != LU_CHAPTER_CLOSE ? i : chosen;
      if (line != NULL && chapter->move == line->move
          && lu_chapter_has_side (chapter, line->to_move))
        break;
    }
  return chosen;
}

/* With no subject named, it offers the one that is in view. */
static void
on_print (GtkWidget *page, const char *action, GVariant *word)
{
  LuBattlePage *self = LU_BATTLE_PAGE (page);
  g_autoptr (LuPress) press =
      lu_press_new (lu_session_get_battle (self->session), lu_session_get_path (self->session));
  int subject = lu_word_find (lu_subject_words, g_variant_get_string (word, NULL));

  if (subject < 0)
    subject = gtk_widget_get_mapped (GTK_WIDGET (self->score_view))   ? LU_SUBJECT_SCORE
              : LU_IS_REPLAY_TOOL (lu_canvas_get_tool (self->canvas)) ? LU_SUBJECT_CHAPTER
                                                                      : LU_SUBJECT_ZONE;
  show_screen (self, press);
  lu_print_window_present (
      GTK_WINDOW (gtk_widget_get_root (page)), press,
      &(LuRequest){ subject, .chapter = choose_chapter (self, lu_press_get_chronicle (press)) });
}

static void
on_caption (GtkWidget *page, const char *const *answers)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *order =
      lu_photo_attach (lu_session_get_path (LU_BATTLE_PAGE (page)->session),
                       g_object_get_data (G_OBJECT (page), "photo"), answers[0], &error);

  if (order == NULL || !lu_session_try (LU_BATTLE_PAGE (page)->session, order, &error))
    lu_dialog_error (GTK_WINDOW (gtk_widget_get_root (page)),
                     _ ("The Photograph Could Not Be Attached"), error->message);
}

static void
on_photo_chosen (GtkWidget *page, const char *path)
{
  g_object_set_data_full (G_OBJECT (page), "photo", g_strdup (path), g_free);
  lu_dialog_ask (page, _ ("Attach the Photograph to This Move"), _ ("_Attach"),
                 (LuBlank[]){ { _ ("Caption") }, { NULL } }, on_caption);
}

static void
on_photo (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (
      page, &(LuChoosing){ _ ("Attach a Photograph"), _ ("Pictures"), lu_picture_suffixes },
      on_photo_chosen);
}

void
lu_battle_page_class_add_paper_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.print", "s", on_print);
  gtk_widget_class_install_action (widget_class, "battle.photo", NULL, on_photo);
}
