#include "app/staff/lu-rooms-button.h"

#include "app/lu-menus.h"
#include "app/staff/lu-room-window.h"
#include "app/staff/lu-staff-widgets.h"
#include "battle/lu-knowledge.h"

struct _LuRoomsButton
{
  AdwBin parent_instance;

  LuSession *session;
  GPtrArray *rooms; /* the LuRoomWindow that are open */
};

G_DEFINE_FINAL_TYPE (LuRoomsButton, lu_rooms_button, ADW_TYPE_BIN)

static void
on_room_closed (LuRoomsButton *self, LuRoomWindow *room)
{
  g_ptr_array_remove (self->rooms, room);
}

void
lu_rooms_button_present (LuRoomsButton *self, LuViewpoint viewpoint)
{
  LuRoomWindow *room = NULL;

  LU_FOREACH_PTR (LuRoomWindow, open, self->rooms)
    room = lu_room_window_is_for (open, viewpoint) ? open : room;
  if (room == NULL)
    {
      room = lu_room_window_new (self->session, viewpoint);
      g_ptr_array_add (self->rooms, room);
      g_signal_connect_object (room, "unrealize", G_CALLBACK (on_room_closed), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_present (GTK_WINDOW (room));
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  const LuBattle *battle = lu_session_get_battle (LU_ROOMS_BUTTON (data)->session);
  g_autoptr (GArray) viewpoints = lu_table_list_viewpoints (battle->table, battle->book);
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *windows = lu_menu_add_part (menu, NULL);
  GMenu *slips = lu_menu_add_part (menu, NULL);

  LU_FOREACH (const LuViewpoint, viewpoint, viewpoints)
    {
      const char *word =
          viewpoint->leader != NULL ? viewpoint->leader : lu_side_words[viewpoint->side];
      g_autofree char *name = lu_viewpoint_dup_label (*viewpoint, battle->table, battle->book);
      g_autofree char *window = g_strdup_printf (_ ("Window for %s"), name);
      g_autofree char *slip = g_strdup_printf (
          battle->table->move > 0 ? _ ("Slip for %s…") : _ ("Briefing for %s…"), name);

      lu_menu_add (windows, window, "staff.room", g_variant_new_string (word));
      lu_menu_add (slips, slip, "staff.slip", g_variant_new_string (word));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
lu_rooms_button_set_session (LuRoomsButton *self, LuSession *session)
{
  self->session = session;
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (self))),
                                         fill_menu, self, NULL);
}

static void
lu_rooms_button_unroot (GtkWidget *widget)
{
  GPtrArray *rooms = LU_ROOMS_BUTTON (widget)->rooms;

  while (rooms->len > 0)
    gtk_window_destroy (g_ptr_array_steal_index (rooms, 0));
  GTK_WIDGET_CLASS (lu_rooms_button_parent_class)->unroot (widget);
}

static void
lu_rooms_button_finalize (GObject *object)
{
  g_ptr_array_unref (LU_ROOMS_BUTTON (object)->rooms);
  G_OBJECT_CLASS (lu_rooms_button_parent_class)->finalize (object);
}

static void
lu_rooms_button_class_init (LuRoomsButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_rooms_button_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = lu_rooms_button_unroot;
}

static void
lu_rooms_button_init (LuRoomsButton *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Rooms"), "tooltip-text",
                                    _ ("Show a Side What It Knows"), "focus-on-click", FALSE, NULL);

  self->rooms = g_ptr_array_new ();
  lu_widget_name (button, "%s", _ ("Rooms"));
  adw_bin_set_child (ADW_BIN (self), button);
}
