#include "app/pins/lu-pin-window.h"

#include "app/pins/lu-pin-photo.h"
#include "app/pins/lu-pin-plan.h"
#include "base/lu-text.h"
#include "rules/lu-common.h"

/* Inches. A pin that is farther out than this was more likely mistaken than clumsy. */
#define FAR_OUT 1.0

/* Pixels of its parent that show round the window. */
#define INSET 24

/* Pixels, as in the template: the width of the side panel, and the height of its plan. */
#define LEAST_SIDE 310
#define LEAST_PLAN 220

struct _LuPinWindow
{
  AdwWindow parent_instance;

  LuPinPhoto *photo;
  LuPinPlan *plan;
  GtkWidget *side;
  GtkLabel *task, *target, *note;
  GtkEditable *across, *up;

  LuPinning *pinning;
};

G_DEFINE_FINAL_TYPE (LuPinWindow, lu_pin_window, ADW_TYPE_WINDOW)

static guint done_signal;

/* Takes @text. @style is a class of the style sheet, or NULL. */
static void
tell (LuPinWindow *self, const char *style, char *text)
{
  g_autofree char *isolated = lu_text_isolate (text);

  gtk_label_set_text (self->note, isolated);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note), (const char *[]){ "note", style, NULL });
  g_free (text);
}

static gboolean
is_far_out (const LuPinning *pinning)
{
  return pinning->worst != NULL && pinning->miss > FAR_OUT;
}

static void
show_fit (LuPinWindow *self)
{
  const LuPinning *pinning = self->pinning;
  g_autofree char *miss = lu_length_format (pinning->miss, pinning->table->unit);

  if (pinning->error != NULL)
    tell (self, "failure", g_strdup (pinning->error->message));
  else if (pinning->worst != NULL)
    tell (self, is_far_out (pinning) ? "question" : NULL,
          lu_text_fill (_ ("The worst pin is {name}, which is {length} out."), "name",
                        pinning->worst->pin.name, "length", miss, NULL));
  else if (pinning->fits)
    tell (self, NULL, g_strdup (_ ("Four pins always agree. A fifth would check them.")));
  else
    tell (self, NULL,
          g_strdup_printf (ngettext ("%u more point is needed.", "%u more points are needed.",
                                     LU_LEAST_PINS - pinning->n_marked),
                           LU_LEAST_PINS - pinning->n_marked));
}

static void
show_task (LuPinWindow *self)
{
  const LuPinning *pinning = self->pinning;
  const char *task = _ ("Next");
  const char *target = _ ("Choose a point on the plan, or type its place");
  g_autofree char *isolated = NULL;

  if (pinning->wanted != NULL)
    {
      task = _ ("Click in the photograph");
      target = pinning->wanted->description;
    }
  else if (pinning->error != NULL || is_far_out (pinning))
    target = _ ("Move or delete a pin, or mark another point");
  else if (pinning->fits)
    target = _ ("If the lines fit the floor, press Enter");
  isolated = lu_text_isolate (target);
  gtk_label_set_text (self->task, task);
  gtk_label_set_text (self->target, isolated);
}

static void
on_changed (LuPinWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_grab_focus (GTK_WIDGET (self->photo));
  gtk_widget_action_set_enabled (widget, "pins.accept", self->pinning->fits);
  gtk_widget_action_set_enabled (widget, "pins.skip", self->pinning->wanted != NULL);
  gtk_widget_action_set_enabled (widget, "pins.delete", self->pinning->chosen != NULL);
  show_task (self);
  show_fit (self);
}

static gboolean
read_place (LuPinWindow *self, LuPoint *place, GError **error)
{
  LuUnit unit = self->pinning->table->unit;

  return lu_length_parse (gtk_editable_get_text (self->across), unit, &place->x, error)
         && lu_length_parse (gtk_editable_get_text (self->up), unit, &place->y, error)
         && lu_point_check (*place, error);
}

static void
on_place (LuPinWindow *self)
{
  GtkEditable *next = gtk_editable_get_text (self->across)[0] == '\0' ? self->across : self->up;
  g_autoptr (GError) error = NULL;
  LuPoint place = { 0, 0 };

  if (gtk_editable_get_text (next)[0] == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (next));
  else if (!read_place (self, &place, &error))
    tell (self, "failure", g_strdup (error->message));
  else
    {
      gtk_editable_set_text (self->across, "");
      gtk_editable_set_text (self->up, "");
      lu_pinning_want_place (self->pinning, lu_vec_from_point (place));
    }
}

static void
on_accept (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (widget));

  g_signal_emit (window, done_signal, 0);
  gtk_window_close (window);
}

static void
on_skip (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_pinning_skip (LU_PIN_WINDOW (widget)->pinning);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_pinning_unmark (LU_PIN_WINDOW (widget)->pinning);
}

/* The larger the photograph and the plan, the truer the clicks. */
static void
cover (LuPinWindow *self, GtkWidget *parent)
{
  int width = gtk_widget_get_width (parent) - INSET;
  int height = gtk_widget_get_height (parent) - INSET;
  int side = MAX (MIN (width * 2 / 7, height / 2), LEAST_SIDE);

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  gtk_widget_set_size_request (self->side, side, -1);
  gtk_widget_set_size_request (GTK_WIDGET (self->plan), -1, side - (LEAST_SIDE - LEAST_PLAN));
}

LuPinWindow *
lu_pin_window_new (GtkWindow *parent, GdkPixbuf *picture, const LuTable *table, const char *reason)
{
  LuPinWindow *self = g_object_new (LU_TYPE_PIN_WINDOW, "transient-for", parent, NULL);

  if (parent != NULL && gtk_widget_get_mapped (GTK_WIDGET (parent)))
    cover (self, GTK_WIDGET (parent));
  self->pinning = lu_pinning_new (table);
  lu_pin_photo_set_up (self->photo, self->pinning, picture);
  lu_pin_plan_set_up (self->plan, self->pinning);
  g_signal_connect_object (self->pinning, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
  if (reason != NULL)
    tell (self, "question", g_strdup (reason));
  return self;
}

GArray *
lu_pin_window_dup_pins (LuPinWindow *self)
{
  return lu_pinning_dup_pins (self->pinning);
}

static void
lu_pin_window_finalize (GObject *object)
{
  g_clear_object (&LU_PIN_WINDOW (object)->pinning);
  G_OBJECT_CLASS (lu_pin_window_parent_class)->finalize (object);
}

static void
lu_pin_window_class_init (LuPinWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_PIN_PHOTO);
  g_type_ensure (LU_TYPE_PIN_PLAN);
  G_OBJECT_CLASS (klass)->finalize = lu_pin_window_finalize;
  done_signal = g_signal_new ("done", LU_TYPE_PIN_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/pins/pin-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, photo);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, plan);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, side);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, task);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, target);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, note);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, across);
  gtk_widget_class_bind_template_child (widget_class, LuPinWindow, up);
  gtk_widget_class_bind_template_callback (widget_class, on_place);
  gtk_widget_class_install_action (widget_class, "pins.accept", NULL, on_accept);
  gtk_widget_class_install_action (widget_class, "pins.skip", NULL, on_skip);
  gtk_widget_class_install_action (widget_class, "pins.delete", NULL, on_delete);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, 0, "pins.skip", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "pins.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "pins.delete", NULL);
}

static void
lu_pin_window_init (LuPinWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
