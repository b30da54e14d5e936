#include "app/clock/lu-dial.h"

#include "battle/lu-clock-account.h"

void
lu_dial_bind (GtkWidgetClass *widget_class, gssize offset)
{
  static const struct
  {
    const char *name;
    gssize offset;
  } children[] = {
    { "face", G_STRUCT_OFFSET (LuDial, face) },   { "time", G_STRUCT_OFFSET (LuDial, time) },
    { "phase", G_STRUCT_OFFSET (LuDial, phase) }, { "detail", G_STRUCT_OFFSET (LuDial, detail) },
    { "bar", G_STRUCT_OFFSET (LuDial, bar) },     { "button", G_STRUCT_OFFSET (LuDial, button) },
    { "deed", G_STRUCT_OFFSET (LuDial, deed) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_widget_class_bind_template_child_full (widget_class, children[i].name, FALSE,
                                               offset + children[i].offset);
}

static void
set_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* Setting the same text again would lay the panel out afresh every second. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static char *
dup_detail (const LuClock *clock, const LuTiming *timing, const LuTable *table)
{
  const char *side = lu_table_get_side_name (table, clock->side);
  g_autofree char *allowance = lu_clock_format (timing->allowance);

  if (clock->phase == LU_CLOCK_INTERVAL)
    /* Translators: a side, and the time that it will have. */
    return g_strdup_printf (_ ("%s is next, with %s"), side, allowance);
  if (clock->running && lu_clock_get_lead (clock, table) > 0)
    return g_strdup_printf (_ ("Move %d, ahead of the log"), clock->move);
  if (clock->phase == LU_CLOCK_MOVE && !clock->running)
    return g_strdup_printf (_ ("%s, move %d"), side, clock->move);
  return lu_account_of_force (timing);
}

static void
show_deed (const LuDial *self, LuClockDeed deed)
{
  static const char *const labels[] = {
    [LU_CLOCK_DO_START] = N_ ("Go"),
    [LU_CLOCK_DO_PAUSE] = N_ ("Pause"),
    [LU_CLOCK_DO_RESUME] = N_ ("Resume"),
    [LU_CLOCK_DO_INTERVAL] = N_ ("Interval"),
  };

  if (g_str_equal (gtk_label_get_text (self->deed), _ (labels[deed])))
    return;
  gtk_label_set_text (self->deed, _ (labels[deed]));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (labels[deed]), -1);
}

void
lu_dial_colour (GtkWidget *face, const LuClock *clock, const LuTiming *timing)
{
  gboolean up = clock->phase == LU_CLOCK_MOVE && clock->left == 0;

  set_class (face, "time-up", up);
  set_class (face, "warned",
             !up && (lu_clock_is_up (clock) || lu_clock_get_warning (clock, timing) > 0));
}

void
lu_dial_show (const LuDial *self, LuTimekeeper *keeper)
{
  const LuBattle *battle = lu_timekeeper_get_battle (keeper);
  const LuClock *clock = lu_timekeeper_get_clock (keeper);
  LuSide side = lu_clock_get_side (clock, battle->table);
  LuTiming timing = battle->book->get_timing (battle->table, side);
  gboolean begun = clock->phase >= LU_CLOCK_MOVE;
  g_autofree char *time = lu_clock_format (begun ? clock->left : timing.allowance);
  g_autofree char *phase = lu_account_of_phase (clock, &timing, battle->table);
  g_autofree char *detail = dup_detail (clock, &timing, battle->table);

  set_text (self->time, time);
  set_text (self->phase, phase);
  set_text (self->detail, detail);
  gtk_progress_bar_set_fraction (self->bar,
                                 begun ? (double) clock->left / MAX (clock->length, 1) : 1);
  show_deed (self, lu_clock_get_next_deed (clock));
  gtk_widget_set_sensitive (self->button, lu_table_is_in_play (battle->table));

  lu_dial_colour (self->face, clock, &timing);
  for (LuSide each = 0; each < LU_N_SIDES; each++)
    {
      gboolean timed = each == side && clock->phase != LU_CLOCK_INTERVAL;

      set_class (self->time, lu_side_words[each], timed && clock->running);
      set_class (self->bar, lu_side_words[each], timed);
    }
}
