#include "app/gunnery/lu-gun-card.h"

#include "app/field/lu-look.h"
#include "battle/lu-account.h"
#include "draw/lu-gunnery-scene.h"
#include "draw/lu-painter.h"

struct _LuGunCard
{
  GtkBox parent_instance;

  GtkWidget *side_view;
  GtkLabel *expected, *enemies, *friends, *everyone, *basis;
  GtkToggleButton *low, *lob, *by_hand;
  GtkSpinButton *elevation;

  LuSession *session;
  LuSighting *sighting; /* or NULL */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LuGunCard, lu_gun_card, GTK_TYPE_BOX)

static const LuSight *
get_sight (LuGunCard *self)
{
  return self->sighting != NULL ? lu_sighting_get_sight (self->sighting) : NULL;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LuSight *sight = get_sight (data);
  const LuTheme *theme = lu_look_get_theme ();
  LuView view = { width, height, { width / 2.0, height / 2.0 }, 1 };
  g_autoptr (LuScene) scene = NULL;

  lu_painter_set_colour (cr, theme->styles[LU_INK_FLOOR].fill);
  cairo_paint (cr);
  if (sight == NULL)
    return;
  scene = lu_scene_new (lu_session_get_table (LU_GUN_CARD (data)->session));
  lu_scene_add_side_view (scene, lu_session_get_table (LU_GUN_CARD (data)->session),
                          sight->side_view, (LuVec){ width, height });
  lu_painter_lay_out (scene, &view, theme);
  lu_painter_paint (cr, scene, &view, theme);
}

/* The line may be cut short, so it is added to @whole too. */
static void
list_chances (LuGunCard *self, const LuSight *sight, gboolean of_friends, GString *whole)
{
  GtkLabel *label = of_friends ? self->friends : self->enemies;
  g_autoptr (GPtrArray) men =
      sight != NULL
          ? lu_prediction_list_men (sight->prediction, lu_session_get_table (self->session))
          : g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; sight != NULL && i < men->len; i++)
    {
      const LuPiece *man = men->pdata[i];

      if ((man->side == lu_sighting_get_gun (self->sighting)->side) != of_friends)
        continue;
      g_string_append (text, text->len > 0 ? " · " : of_friends ? _ ("Friends: ") : "");
      /* Translators: a man and his chance of falling. */
      g_string_append_printf (text, _ ("%s\u00a0%.0f%%"), man->name,
                              100 * g_array_index (sight->prediction->chances, double, man->id));
    }
  gtk_label_set_text (label, text->str);
  g_string_append_printf (whole, "%s%s", whole->len > 0 && text->len > 0 ? "\n\n" : "", text->str);
}

static void
update (LuGunCard *self)
{
  const LuSight *sight = get_sight (self);
  LuArc arc = lu_sighting_get_arc (self->sighting);
  g_autoptr (GString) everyone = g_string_new (NULL);
  g_autofree char *basis = lu_account_of_gun (lu_session_get_table (self->session));

  g_autofree char *expected =
      sight != NULL
          ? g_strdup_printf (_ ("Expect %.1f down; %.0f%% that anyone falls"),
                             sight->prediction->mean_down, 100 * sight->prediction->any_down)
          : NULL;

  gtk_label_set_text (self->expected, sight != NULL ? expected : _ ("Point at the enemy"));
  list_chances (self, sight, FALSE, everyone);
  list_chances (self, sight, TRUE, everyone);
  gtk_label_set_text (self->everyone,
                      everyone->len > 0 ? everyone->str : _ ("Nobody is in danger."));
  gtk_label_set_text (self->basis, basis);
  gtk_widget_queue_draw (self->side_view);

  self->updating = TRUE;
  gtk_toggle_button_set_active (arc == LU_ARC_LOW   ? self->low
                                : arc == LU_ARC_LOB ? self->lob
                                                    : self->by_hand,
                                TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->elevation), arc == LU_ARC_BY_HAND);
  if (sight != NULL && arc != LU_ARC_BY_HAND)
    gtk_spin_button_set_value (self->elevation, sight->side_view->elevation);
  self->updating = FALSE;
}

/* The spin button itself takes what is typed only when it loses the keys. */
static double
read_elevation (LuGunCard *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->elevation));
  char *end = NULL;
  double typed = g_strtod (text, &end);

  return end != text && *end == '\0' && fabs (typed) <= 90
             ? typed
             : gtk_spin_button_get_value (self->elevation);
}

/* Enter gives the keys back to the field, and so does a letter, which can be no elevation. */
static gboolean
on_key (LuGunCard *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_letter = g_unichar_isalpha (gdk_keyval_to_unicode (key))
                       && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK));

  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && !is_letter)
    return FALSE;
  gtk_spin_button_update (self->elevation);
  g_signal_emit_by_name (self, "done");
  return TRUE;
}

static void
on_arc (LuGunCard *self)
{
  LuArc arc = gtk_toggle_button_get_active (self->by_hand) ? LU_ARC_BY_HAND
              : gtk_toggle_button_get_active (self->lob)   ? LU_ARC_LOB
                                                           : LU_ARC_LOW;

  if (!self->updating && self->sighting != NULL)
    lu_sighting_set_arc (self->sighting, arc, read_elevation (self));
}

static void
let_go (LuGunCard *self)
{
  if (self->sighting != NULL)
    g_signal_handlers_disconnect_by_data (self->sighting, self);
  g_clear_object (&self->sighting);
}

void
lu_gun_card_show (LuGunCard *self, LuSession *session, LuSighting *sighting)
{
  if (sighting == self->sighting)
    return;
  let_go (self);
  self->session = session;
  gtk_widget_set_visible (GTK_WIDGET (self), sighting != NULL);
  if (sighting == NULL)
    return;
  self->sighting = g_object_ref (sighting);
  g_signal_connect_swapped (sighting, "changed", G_CALLBACK (update), self);
  update (self);
}

static void
lu_gun_card_dispose (GObject *object)
{
  let_go (LU_GUN_CARD (object));
  G_OBJECT_CLASS (lu_gun_card_parent_class)->dispose (object);
}

static void
lu_gun_card_class_init (LuGunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_gun_card_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/gunnery/gun-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, side_view);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, expected);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, enemies);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, friends);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, basis);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, low);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, lob);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, by_hand);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, elevation);
  gtk_widget_class_bind_template_callback (widget_class, on_arc);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_child (widget_class, LuGunCard, everyone);
  g_signal_new ("done", LU_TYPE_GUN_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lu_gun_card_init (LuGunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->side_view), draw, self, NULL);
  lu_look_watch (G_CALLBACK (gtk_widget_queue_draw), self->side_view);
}
