#include "app/field/lu-replay-tool.h"

#include "app/field/lu-canvas.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "draw/lu-chapter-scene.h"
#include "draw/lu-field-scene.h"

/* Milliseconds: a short pause, and time to read the sentence. */
#define LEAST_PAUSE 500
#define PAUSE_A_CHARACTER 14

#define MOST_MARKS 40

struct _LuReplayTool
{
  LuTool parent_instance;

  GtkBuilder *builder;
  GtkRange *slider;
  GtkButton *play_button;

  GArray *steps;      /* indices of lines; the first is the last of the putting down */
  LuChapter *chapter; /* of the one shown, or NULL */
  char *account;
  guint timer;
};

G_DEFINE_FINAL_TYPE (LuReplayTool, lu_replay_tool, LU_TYPE_TOOL)

static guint
get_step (LuReplayTool *self)
{
  return (guint) lround (gtk_range_get_value (self->slider));
}

const LuLine *
lu_replay_tool_get_line (LuReplayTool *self)
{
  if (self->steps->len == 0)
    return NULL;
  return &g_array_index (lu_tool_get_battle (self)->lines, LuLine,
                         g_array_index (self->steps, guint, get_step (self)));
}

static void
show_step (LuReplayTool *self)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  const LuLine *line = lu_replay_tool_get_line (self);

  g_clear_pointer (&self->chapter, lu_chapter_free);
  g_clear_pointer (&self->account, g_free);
  if (line == NULL)
    return;
  self->chapter = lu_chapter_new_for_line (battle, line);
  self->account =
      line->move == 0 && get_step (self) == 0
          ? g_strdup (_ ("Press Play, or drag the slider."))
          : lu_account_of_events (battle->book, self->chapter->table, line->entry->events);
  lu_tool_changed (self);
}

static void
show_playing (LuReplayTool *self)
{
  const char *label = self->timer != 0 ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (self->play_button, self->timer != 0 ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

static void
advance (gpointer data)
{
  LuReplayTool *self = data;

  self->timer = 0;
  gtk_range_set_value (self->slider, get_step (self) + 1);
  if (get_step (self) + 1 < self->steps->len)
    self->timer = g_timeout_add_once (
        LEAST_PAUSE + PAUSE_A_CHARACTER * MIN (g_utf8_strlen (self->account, -1), 300), advance,
        self);
  show_playing (self);
}

static void
stop (LuReplayTool *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  show_playing (self);
}

static void
on_play (LuReplayTool *self)
{
  if (self->timer != 0)
    {
      stop (self);
      return;
    }
  if (get_step (self) + 1 >= self->steps->len)
    gtk_range_set_value (self->slider, 0);
  advance (self);
}

static void
on_back (LuReplayTool *self)
{
  stop (self);
  gtk_range_set_value (self->slider, get_step (self) - 1.0);
}

static void
on_forward (LuReplayTool *self)
{
  stop (self);
  gtk_range_set_value (self->slider, get_step (self) + 1);
}

/* Only the umpire's own hand on the slider comes here. */
static gboolean
on_change_value (LuReplayTool *self)
{
  stop (self);
  return FALSE;
}

static void
list_steps (LuReplayTool *self)
{
  const LuBattle *battle = lu_tool_get_battle (self);

  g_array_set_size (self->steps, 0);
  gtk_scale_clear_marks (GTK_SCALE (self->slider));
  for (guint i = 0; i < battle->lines->len; i++)
    {
      const LuLine *line = &g_array_index (battle->lines, LuLine, i);

      if (line->struck)
        continue;
      if (line->move == 0 && battle->table->move > 0)
        g_array_set_size (self->steps, 0);
      if (i > 0 && line->move != line[-1].move && battle->table->move <= MOST_MARKS)
        gtk_scale_add_mark (GTK_SCALE (self->slider), self->steps->len, GTK_POS_BOTTOM, NULL);
      g_array_append_val (self->steps, i);
    }
}

static void
refresh (LuTool *tool)
{
  LuReplayTool *self = LU_REPLAY_TOOL (tool);

  list_steps (self);
  gtk_range_set_range (self->slider, 0, MAX (self->steps->len, 1) - 1);
  show_step (self);
}

static void
draw_all (LuTool *tool, LuScene *scene, double scale)
{
  const LuChapter *chapter = LU_REPLAY_TOOL (tool)->chapter;

  scene->figures = (chapter != NULL ? chapter->table : lu_tool_get_table (tool))->figures;
  lu_scene_add_country (scene, chapter != NULL ? chapter->table : lu_tool_get_table (tool), scale);
  if (chapter != NULL)
    lu_scene_add_chapter (scene, chapter, scale);
  if (chapter != NULL && !lu_chapter_has_map (chapter))
    lu_scene_take_label (scene, LU_INK_NOTE,
                         lu_vec_scale (lu_country_size (chapter->table->country), 0.5),
                         (LuVec){ 0, 0 }, g_strdup (LU_REPLAY_TOOL (tool)->account));
}

static void
save_map (LuTool *tool)
{
  stop (LU_REPLAY_TOOL (tool));
  gtk_widget_activate_action (GTK_WIDGET (lu_tool_get_canvas (tool)), "battle.print", "s", "move");
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuReplayTool *self = LU_REPLAY_TOOL (tool);
  const LuBook *book = lu_tool_get_battle (self)->book;
  g_autofree char *title = NULL;
  g_autofree char *red = NULL;
  g_autofree char *blue = NULL;

  if (self->chapter != NULL && lu_chapter_has_map (self->chapter))
    lu_offers_add (offers, &(LuOffer){ _ ("Save Map…"), 0, save_map });
  lu_offers_add (offers, &(LuOffer){ _ ("Done"), GDK_KEY_Escape, lu_tool_leave });
  if (self->chapter == NULL)
    return g_strdup (_ ("Nothing has happened yet."));
  title = lu_chapter_dup_title (self->chapter);
  red = lu_halves_format (book->score (self->chapter->table, LU_SIDE_RED).halves);
  blue = lu_halves_format (book->score (self->chapter->table, LU_SIDE_BLUE).halves);
  /* Translators: "Move 3: Red (112½ to 115½). RG1 fires, and misses." */
  return g_strdup_printf (_ ("%s (%s to %s). %s"), title, red, blue, self->account);
}

static GtkWidget *
get_controls (LuTool *tool)
{
  return GTK_WIDGET (gtk_builder_get_object (LU_REPLAY_TOOL (tool)->builder, "controls"));
}

static gboolean
press (LuTool *tool, guint key)
{
  LuReplayTool *self = LU_REPLAY_TOOL (tool);

  if (key == GDK_KEY_space)
    on_play (self);
  else if (key == GDK_KEY_comma)
    on_back (self);
  else if (key == GDK_KEY_period)
    on_forward (self);
  return key == GDK_KEY_space || key == GDK_KEY_comma || key == GDK_KEY_period;
}

LuTool *
lu_replay_tool_new (LuCanvas *canvas)
{
  LuTool *self = lu_tool_new (LU_TYPE_REPLAY_TOOL, canvas);

  refresh (self);
  return self;
}

static void
lu_replay_tool_dispose (GObject *object)
{
  g_clear_handle_id (&LU_REPLAY_TOOL (object)->timer, g_source_remove);
  G_OBJECT_CLASS (lu_replay_tool_parent_class)->dispose (object);
}

static void
lu_replay_tool_finalize (GObject *object)
{
  LuReplayTool *self = LU_REPLAY_TOOL (object);

  g_object_unref (self->builder);
  g_array_unref (self->steps);
  g_clear_pointer (&self->chapter, lu_chapter_free);
  g_free (self->account);
  G_OBJECT_CLASS (lu_replay_tool_parent_class)->finalize (object);
}

static void
lu_replay_tool_class_init (LuReplayToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lu_replay_tool_dispose;
  G_OBJECT_CLASS (klass)->finalize = lu_replay_tool_finalize;
  tool_class->refresh = refresh;
  tool_class->press = press;
  tool_class->draw_all = draw_all;
  tool_class->describe = describe;
  tool_class->get_controls = get_controls;
}

static void
watch (LuReplayTool *self, const char *id, const char *signal, GCallback handler)
{
  g_signal_connect_object (gtk_builder_get_object (self->builder, id), signal, handler, self,
                           G_CONNECT_SWAPPED);
}

static void
lu_replay_tool_init (LuReplayTool *self)
{
  self->builder = gtk_builder_new_from_resource ("/little-umpire/ui/field/replay-controls.ui");
  self->slider = GTK_RANGE (gtk_builder_get_object (self->builder, "slider"));
  self->play_button = GTK_BUTTON (gtk_builder_get_object (self->builder, "play"));
  self->steps = lu_array_new (guint);
  watch (self, "slider", "value-changed", G_CALLBACK (show_step));
  watch (self, "slider", "change-value", G_CALLBACK (on_change_value));
  watch (self, "play", "clicked", G_CALLBACK (on_play));
  watch (self, "back", "clicked", G_CALLBACK (on_back));
  watch (self, "forward", "clicked", G_CALLBACK (on_forward));
  show_playing (self);
}
