#include "app/help/lu-help-window.h"

#include "app/help/lu-article.h"
#include "app/help/lu-contents.h"

/* Pixels left above a section that is scrolled to. */
#define HEADROOM 12

typedef struct
{
  const LuPassage *passage;
  double scroll; /* where it was left; negative until then */
} Visit;

struct _LuHelpWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  LuContents *contents;
  GtkAdjustment *scroll;
  AdwClamp *clamp;

  GArray *trail; /* Visit; the last is shown */
  LuArticle *article;
  LuArticle *departed; /* kept, since it may be in the midst of following a link */
  guint arrival;       /* a tick callback, until the article is laid out */
};

G_DEFINE_FINAL_TYPE (LuHelpWindow, lu_help_window, ADW_TYPE_WINDOW)

static Visit *
get_visit (LuHelpWindow *self)
{
  return self->trail->len > 0 ? &g_array_index (self->trail, Visit, self->trail->len - 1) : NULL;
}

static gboolean
arrive (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  LuHelpWindow *self = LU_HELP_WINDOW (widget);
  const Visit *visit = get_visit (self);
  GtkWidget *target = lu_article_get_target (self->article);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (target) == 0
      || !gtk_widget_compute_bounds (target, GTK_WIDGET (self->clamp), &bounds))
    return G_SOURCE_CONTINUE;
  lu_contents_reveal (self->contents);
  gtk_adjustment_set_value (self->scroll, visit->scroll >= 0 ? visit->scroll
                                                             : (double) bounds.origin.y - HEADROOM);
  self->arrival = 0;
  return G_SOURCE_REMOVE;
}

static void
show_visit (LuHelpWindow *self)
{
  const LuPassage *passage = get_visit (self)->passage;
  g_autoptr (GRegex) sought = lu_contents_dup_pattern (self->contents);

  g_set_object (&self->departed, self->article);
  self->article = lu_article_new (passage, sought);
  adw_clamp_set_child (self->clamp, GTK_WIDGET (self->article));
  gtk_widget_grab_focus (lu_article_get_target (self->article));
  adw_window_title_set_subtitle (self->title,
                                 passage->page->guide != NULL ? passage->page->title : "");
  lu_contents_mark (self->contents, passage);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "reader.back", self->trail->len > 1);
  if (self->arrival == 0)
    self->arrival = gtk_widget_add_tick_callback (GTK_WIDGET (self), arrive, NULL, NULL);
}

static void
go_to (LuHelpWindow *self, const LuPassage *passage)
{
  Visit *last = get_visit (self);

  if (last != NULL && last->passage == passage)
    g_array_set_size (self->trail, self->trail->len - 1);
  else if (last != NULL && self->arrival == 0)
    last->scroll = gtk_adjustment_get_value (self->scroll);
  g_array_append_vals (self->trail, &(Visit){ passage, -1 }, 1);
  show_visit (self);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *id)
{
  go_to (LU_HELP_WINDOW (widget), lu_manual_find (g_variant_get_string (id, NULL)));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuHelpWindow *self = LU_HELP_WINDOW (widget);

  g_array_set_size (self->trail, self->trail->len - 1);
  show_visit (self);
}

static void
on_scroll (GtkWidget *widget, const char *action, GVariant *steps)
{
  GtkAdjustment *scroll = LU_HELP_WINDOW (widget)->scroll;

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll)
                                        + g_variant_get_int32 (steps)
                                              * gtk_adjustment_get_step_increment (scroll));
}

static void
on_search (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_contents_begin_search (LU_HELP_WINDOW (widget)->contents);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  if (!lu_contents_end_search (LU_HELP_WINDOW (widget)->contents))
    gtk_window_close (GTK_WINDOW (widget));
  return TRUE;
}

void
lu_help_window_present (const LuPassage *passage)
{
  static LuHelpWindow *self;

  /* In a group of its own, it can be read while a modal dialog is open. */
  if (self == NULL)
    {
      g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

      self = g_object_new (LU_TYPE_HELP_WINDOW, NULL);
      gtk_window_group_add_window (group, GTK_WINDOW (self));
      g_signal_connect_swapped (self, "unrealize", G_CALLBACK (g_nullify_pointer), (void *) &self);
    }
  lu_contents_end_search (self->contents);
  go_to (self, passage);
  gtk_window_present (GTK_WINDOW (self));
}

static void
lu_help_window_finalize (GObject *object)
{
  LuHelpWindow *self = LU_HELP_WINDOW (object);

  g_array_unref (self->trail);
  g_clear_object (&self->departed);
  G_OBJECT_CLASS (lu_help_window_parent_class)->finalize (object);
}

static void
lu_help_window_class_init (LuHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_CONTENTS);
  G_OBJECT_CLASS (klass)->finalize = lu_help_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/help/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuHelpWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LuHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, LuHelpWindow, scroll);
  gtk_widget_class_bind_template_child (widget_class, LuHelpWindow, clamp);
  gtk_widget_class_install_action (widget_class, "reader.show", "s", on_show);
  gtk_widget_class_install_action (widget_class, "reader.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "reader.scroll", "i", on_scroll);
  gtk_widget_class_install_action (widget_class, "reader.search", NULL, on_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "reader.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, GDK_ALT_MASK, "reader.show", "s",
                                       LU_MANUAL_INDEX);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
lu_help_window_init (LuHelpWindow *self)
{
  self->trail = lu_array_new (Visit);
  gtk_widget_init_template (GTK_WIDGET (self));
}
