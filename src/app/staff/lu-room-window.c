#include "app/staff/lu-room-window.h"

#include "app/staff/lu-map-view.h"
#include "app/staff/lu-staff-widgets.h"
#include "base/lu-locale.h"
#include "battle/lu-knowledge.h"
#include "battle/lu-staff-words.h"

struct _LuRoomWindow
{
  AdwWindow parent_instance;

  LuMapView *map;
  GtkLabel *time;
  GtkBox *news, *troops, *ideas;

  LuSession *session;
  LuViewpoint viewpoint;
};

G_DEFINE_FINAL_TYPE (LuRoomWindow, lu_room_window, ADW_TYPE_WINDOW)

/* Takes @text. */
static void
add_text (GtkBox *box, char *text, const char *style)
{
  gtk_box_append (box, lu_paragraph_new (text, style));
  g_free (text);
}

static void
show_news (LuRoomWindow *self, const LuBook *book, const LuTable *view)
{
  g_autoptr (GArray) news = lu_table_list_news (view, book, -1);

  lu_box_clear (self->news);
  if (news->len == 0)
    gtk_box_append (self->news, lu_paragraph_new (_ ("There is no news."), "dim-label"));
  for (guint i = news->len; i-- > 0;)
    lu_box_add_dated (self->news, g_array_index (news, LuNews, i).time,
                      g_array_index (news, LuNews, i).text);
}

/* Returns whether there is any. */
static gboolean
add_contacts (LuRoomWindow *self, const LuTable *view, gboolean friendly)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self->troops));

  LU_FOREACH (const LuContact, contact, view->exercise->contacts)
    if (contact->friendly == friendly)
      add_text (self->troops, lu_words_of_contact (view, contact),
                contact->sight == LU_CONTACT_LIVE ? NULL : "dim-label");
  return last != gtk_widget_get_last_child (GTK_WIDGET (self->troops));
}

static void
show_troops (LuRoomWindow *self, const LuBook *book, const LuTable *view)
{
  lu_box_clear (self->troops);
  LU_FOREACH (const LuBody, body, view->exercise->bodies)
    add_text (self->troops, lu_words_of_body (book, view, body), NULL);
  add_contacts (self, view, TRUE);
  gtk_box_append (self->troops, lu_paragraph_new (_ ("The enemy"), "section"));
  if (!add_contacts (self, view, FALSE))
    gtk_box_append (self->troops, lu_paragraph_new (_ ("Nothing is known of him."), "dim-label"));
}

static void
show_idea (LuRoomWindow *self, const char *heading, const char *idea)
{
  g_auto (GStrv) paragraphs =
      g_strsplit (idea != NULL ? lu_locale_translate_stock (idea) : "", LU_PARAGRAPH, -1);

  if (idea != NULL)
    gtk_box_append (self->ideas, lu_paragraph_new (heading, "section"));
  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
    gtk_box_append (self->ideas, lu_paragraph_new (*paragraph, NULL));
}

static void
update (LuRoomWindow *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  LuTable *view = lu_table_dup_view (battle->table, battle->book, self->viewpoint);
  g_autofree char *title = g_strdup_printf (
      _ ("The Room of %s"), lu_viewpoint_get_name (view->exercise->viewpoint, view));
  g_autofree char *time = lu_words_of_time (view);

  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_label_set_text (self->time, time);
  show_news (self, battle->book, view);
  show_troops (self, battle->book, view);
  lu_box_clear (self->ideas);
  show_idea (self, _ ("General Idea"), view->exercise->ideas[LU_IDEA_GENERAL]);
  show_idea (self, _ ("Special Idea"), view->exercise->ideas[self->viewpoint.side]);
  lu_map_view_take_table (self->map, view, lu_session_get_scan (self->session, NULL));
}

static void
on_full_screen (GtkWidget *widget, const char *action, GVariant *unused)
{
  (gtk_window_is_fullscreen (GTK_WINDOW (widget)) ? gtk_window_unfullscreen
                                                  : gtk_window_fullscreen) (GTK_WINDOW (widget));
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gtk_window_unfullscreen (GTK_WINDOW (widget));
  return TRUE;
}

static void
on_fit (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_map_view_fit (LU_ROOM_WINDOW (widget)->map);
}

LuRoomWindow *
lu_room_window_new (LuSession *session, LuViewpoint viewpoint)
{
  LuRoomWindow *self = g_object_new (LU_TYPE_ROOM_WINDOW, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* The umpire's dialogs must not grey it out, or take its pointer. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->session = g_object_ref (session);
  self->viewpoint = viewpoint;
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  return self;
}

gboolean
lu_room_window_is_for (LuRoomWindow *self, LuViewpoint viewpoint)
{
  return self->viewpoint.side == viewpoint.side && self->viewpoint.leader == viewpoint.leader;
}

static void
lu_room_window_dispose (GObject *object)
{
  LuRoomWindow *self = LU_ROOM_WINDOW (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (lu_room_window_parent_class)->dispose (object);
}

static void
lu_room_window_class_init (LuRoomWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_MAP_VIEW);
  G_OBJECT_CLASS (klass)->dispose = lu_room_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/staff/room-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuRoomWindow, map);
  gtk_widget_class_bind_template_child (widget_class, LuRoomWindow, time);
  gtk_widget_class_bind_template_child (widget_class, LuRoomWindow, news);
  gtk_widget_class_bind_template_child (widget_class, LuRoomWindow, troops);
  gtk_widget_class_bind_template_child (widget_class, LuRoomWindow, ideas);
  gtk_widget_class_install_action (widget_class, "room.full-screen", NULL, on_full_screen);
  gtk_widget_class_install_action (widget_class, "room.fit", NULL, on_fit);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "room.full-screen", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
lu_room_window_init (LuRoomWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lu_map_view_take_keys (self->map, GTK_WIDGET (self));
}
