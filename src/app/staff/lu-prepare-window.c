#include "app/staff/lu-prepare-window.h"

#include "app/setup/lu-cell.h"
#include "app/setup/lu-kit-list.h"
#include "app/setup/lu-number-row.h"
#include "app/setup/lu-option-row.h"
#include "app/setup/lu-rules-page.h"
#include "app/staff/lu-detachment-list.h"
#include "base/lu-locale.h"
#include "base/lu-text.h"
#include "battle/lu-staff-words.h"

struct _LuPrepareWindow
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkTextView *red_idea, *blue_idea, *general_idea;
  GtkLabel *red_heading, *blue_heading, *message;
  LuCell *time;
  GtkListBox *choices;
  LuDetachmentList *red_list, *blue_list;
  LuRulesPage *rules_page;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuPrepareWindow, lu_prepare_window, ADW_TYPE_WINDOW)

static GtkTextBuffer *
get_buffer (LuPrepareWindow *self, int idea)
{
  GtkTextView *views[LU_N_IDEAS] = { self->red_idea, self->blue_idea, self->general_idea };

  return gtk_text_view_get_buffer (views[idea]);
}

static void
keep_idea (LuPrepareWindow *self, int idea)
{
  g_autofree char *typed = NULL;
  g_auto (GStrv) paragraphs = NULL;
  g_autofree char *text = NULL;
  g_autofree char *order = NULL;

  if (!gtk_text_buffer_get_modified (get_buffer (self, idea)))
    return;
  g_object_get (get_buffer (self, idea), "text", &typed, NULL);
  paragraphs = g_regex_split_simple ("\\s*\\R\\s*", g_strstrip (typed), 0, 0);
  text = g_strjoinv (LU_PARAGRAPH, paragraphs);
  order = g_strjoin (" ", "idea", lu_idea_words[idea], g_strdelimit (text, "\t", ' '), NULL);
  gtk_text_buffer_set_modified (get_buffer (self, idea), FALSE);
  lu_session_give (self->session, order);
}

static void
keep_ideas (LuPrepareWindow *self)
{
  for (int idea = 0; self->session != NULL && idea < LU_N_IDEAS; idea++)
    keep_idea (self, idea);
}

static void
show_idea (LuPrepareWindow *self, int idea, const char *text)
{
  g_autoptr (GString) paragraphs = g_string_new (lu_locale_translate_stock (text));

  g_string_replace (paragraphs, LU_PARAGRAPH, "\n", 0);
  gtk_text_buffer_set_text (get_buffer (self, idea), paragraphs->str, -1);
  gtk_text_buffer_set_modified (get_buffer (self, idea), FALSE);
}

static void
show_time (LuPrepareWindow *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  g_autofree char *time = lu_time_format (table->exercise->now);

  lu_cell_show (self->time, time);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->time)), table->move == 0);
}

static void
on_time (LuPrepareWindow *self, const char *text)
{
  lu_kit_list_give (self->session, self->message, "time", text, NULL);
}

/* A number that was typed and cannot be taken holds the window open once, to say why. */
static gboolean
lu_prepare_window_close_request (GtkWindow *window)
{
  if (!lu_number_row_commit_focused (window))
    return TRUE;
  keep_ideas (LU_PREPARE_WINDOW (window));
  return GTK_WINDOW_CLASS (lu_prepare_window_parent_class)->close_request (window);
}

static void
fill (LuPrepareWindow *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  GtkLabel *headings[] = { self->red_heading, self->blue_heading };

  for (int idea = 0; idea < LU_N_IDEAS; idea++)
    show_idea (self, idea, battle->table->exercise->ideas[idea]);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("Special Idea for %s"), lu_table_get_side_name (battle->table, side));

      gtk_label_set_text (headings[side], heading);
    }
  for (const LuNumberSpec *spec = battle->book->numbers; spec->name != NULL; spec++)
    if (spec->choices != NULL)
      gtk_list_box_append (self->choices, lu_option_row_new (self->session, spec));
  show_time (self);
}

/* Typing can begin as soon as a page is shown. */
static void
focus_page (LuPrepareWindow *self)
{
  const char *page = gtk_stack_get_visible_child_name (self->stack);

  if (g_strcmp0 (page, "ideas") == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->general_idea));
  else if (g_strcmp0 (page, "detachments") == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->red_list));
  else
    gtk_widget_child_focus (GTK_WIDGET (self->rules_page), GTK_DIR_TAB_FORWARD);
}

void
lu_prepare_window_present (GtkWindow *parent, LuSession *session, const char *page)
{
  LuPrepareWindow *self = g_object_new (LU_TYPE_PREPARE_WINDOW, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  lu_detachment_list_set_session (self->red_list, session, LU_SIDE_RED);
  lu_detachment_list_set_session (self->blue_list, session, LU_SIDE_BLUE);
  lu_rules_page_set_session (self->rules_page, session);
  fill (self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (keep_ideas), NULL);
  gtk_stack_set_visible_child_name (self->stack, page);
  gtk_window_present (GTK_WINDOW (self));
  focus_page (self);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (focus_page), self,
                           G_CONNECT_SWAPPED);
}

static void
lu_prepare_window_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_func (object, keep_ideas, NULL);
  G_OBJECT_CLASS (lu_prepare_window_parent_class)->dispose (object);
}

/* Its children borrow the session, so it goes only after they have. */
static void
lu_prepare_window_finalize (GObject *object)
{
  g_clear_object (&LU_PREPARE_WINDOW (object)->session);
  G_OBJECT_CLASS (lu_prepare_window_parent_class)->finalize (object);
}

static void
lu_prepare_window_class_init (LuPrepareWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_CELL);
  g_type_ensure (LU_TYPE_DETACHMENT_LIST);
  g_type_ensure (LU_TYPE_RULES_PAGE);
  G_OBJECT_CLASS (klass)->dispose = lu_prepare_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_prepare_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = lu_prepare_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/prepare-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, red_idea);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, blue_idea);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, general_idea);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, red_heading);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, blue_heading);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, message);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, time);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, choices);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, red_list);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, blue_list);
  gtk_widget_class_bind_template_child (widget_class, LuPrepareWindow, rules_page);
  gtk_widget_class_bind_template_callback (widget_class, on_time);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lu_prepare_window_init (LuPrepareWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
