#include "app/combat/lu-combat-tool-private.h"

#include "app/combat/lu-toll-tool.h"
#include "app/field/lu-canvas.h"
#include "app/floor/lu-select-tool.h"

G_DEFINE_FINAL_TYPE (LuCombatTool, lu_combat_tool, LU_TYPE_TOOL)

gboolean
lu_combat_tool_is_due (LuSession *session)
{
  const LuTable *table = lu_session_get_table (session);

  return lu_table_is_in_play (table) && !lu_table_is_moving (table);
}

const LuBout *
lu_combat_tool_get_bout (LuCombatTool *self)
{
  return self->bout;
}

/* Takes @bout. */
static void
set_bout (LuCombatTool *self, LuBout *bout)
{
  g_clear_pointer (&self->bout, lu_bout_free);
  self->bout = bout;
}

static void
take_up (LuCombatTool *self, guint index)
{
  set_bout (self, index < self->tasks->len
                      ? lu_bout_new (lu_tool_get_battle (self),
                                     &g_array_index (self->tasks, LuTask, index), 0, NULL)
                      : NULL);
}

static void
read_tasks (LuCombatTool *self, guint index)
{
  set_bout (self, NULL);
  g_clear_pointer (&self->tasks, g_array_unref);
  self->tasks = g_array_ref (lu_session_get_tasks (lu_tool_get_session (self)));
  take_up (self, index);
}

static gboolean
find_task (GArray *tasks, const LuTable *table, const LuPiece *piece, guint *index)
{
  for (*index = 0; piece != NULL && *index < tasks->len; ++*index)
    {
      const char *name = g_array_index (tasks, LuTask, *index).piece;
      const LuPiece *own = name != NULL ? lu_table_find (table, name) : NULL;

      if (own == piece || (own != NULL && own->body != NULL && own->body == piece->body))
        return TRUE;
    }
  return FALSE;
}

static const LuPiece *
get_target (LuCombatTool *self, const LuPointer *pointer)
{
  return pointer->tag != NULL
             ? lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, 0))
             : pointer->piece;
}

/* A label stands for its men, wherever it is drawn. */
LuBout *
lu_combat_tool_aim (LuCombatTool *self, const LuPointer *pointer)
{
  const LuPiece *target = get_target (self, pointer);
  LuPointing pointing = { pointer->at, target };
  g_autoptr (LuBout) bout = NULL;

  if (self->bout == NULL || self->bout->task->n_ways == 0)
    return NULL;
  if (pointer->tag != NULL)
    pointing.at = lu_piece_centre (lu_table_get (
        lu_tool_get_table (self), g_array_index (pointer->tag, guint, pointer->tag->len / 2)));
  bout = lu_bout_new (lu_tool_get_battle (self), self->bout->task, self->bout->way, &pointing);
  return bout->phrase != NULL ? g_steal_pointer (&bout) : NULL;
}

/* A friend who has another task is not a target. */
gboolean
lu_combat_tool_find_other_task (LuCombatTool *self, const LuPointer *pointer, guint *index)
{
  const LuPiece *target = get_target (self, pointer);

  return self->bout != NULL && find_task (self->tasks, lu_tool_get_table (self), target, index)
         && &g_array_index (self->tasks, LuTask, *index) != self->bout->task
         && (target->side == self->bout->task->side || self->bout->task->n_ways == 0);
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  guint index = 0;
  gboolean switches = lu_combat_tool_find_other_task (self, pointer, &index);
  LuBout *aimed = switches ? NULL : lu_combat_tool_aim (self, pointer);

  if (switches)
    take_up (self, index);
  else if (aimed != NULL)
    set_bout (self, aimed);
  else if (get_target (self, pointer) != NULL && (self->bout == NULL || self->bout->task->moves))
    lu_select_tool_take_click (lu_tool_get_canvas (self), pointer);
  lu_tool_changed (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  lu_select_tool_take_drag (lu_tool_get_canvas (tool), start);
}

static void
give (LuCombatTool *self)
{
  g_autofree char *order = lu_bout_dup_order (self->bout);

  lu_session_give (lu_tool_get_session (self), order);
}

static void
settle (LuTool *tool)
{
  give (LU_COMBAT_TOOL (tool));
}

static void
take_guess (LuTool *tool)
{
  lu_bout_take_guess (LU_COMBAT_TOOL (tool)->bout);
  lu_tool_changed (tool);
}

static void
waive (LuTool *tool)
{
  g_autofree char *order = g_strdup (LU_COMBAT_TOOL (tool)->bout->task->waiver);

  lu_session_give (lu_tool_get_session (tool), order);
}

static void
go_on (LuTool *tool)
{
  lu_session_end_move (lu_tool_get_session (tool));
}

static void
choose_fallen (LuTool *tool)
{
  lu_canvas_take_tool (lu_tool_get_canvas (tool), lu_toll_tool_new (lu_tool_get_canvas (tool)));
}

static gboolean
change_way (LuCombatTool *self, guint key)
{
  const LuTask *task = self->bout->task;

  for (guint way = 0; way < task->n_ways; way++)
    if (key == (guint) task->ways[way]->key)
      {
        set_bout (self, lu_bout_new (lu_tool_get_battle (self), task, way, NULL));
        return TRUE;
      }
  return FALSE;
}

static gboolean
change_target (LuCombatTool *self, guint key)
{
  LuBout *next = key == GDK_KEY_t ? lu_bout_new_for_next_target (self->bout) : NULL;

  if (next != NULL)
    set_bout (self, next);
  return key == GDK_KEY_t;
}

static gboolean
step (LuCombatTool *self, guint key)
{
  guint index = (guint) (self->bout->task - &g_array_index (self->tasks, LuTask, 0));
  guint count = self->tasks->len;

  if (key != GDK_KEY_period && key != GDK_KEY_comma)
    return FALSE;
  take_up (self, (index + (key == GDK_KEY_period ? 1 : count - 1)) % count);
  return TRUE;
}

/* The last die settles it, with no key after. */
static gboolean
press (LuTool *tool, guint key)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  LuBout *bout = self->bout;
  gboolean typed;

  if (bout == NULL)
    return FALSE;
  typed = key == GDK_KEY_BackSpace ? lu_bout_erase (bout)
                                   : lu_bout_type (bout, gdk_keyval_to_unicode (key));
  if (typed && bout->stage == LU_BOUT_READY && bout->dice->len > 0)
    give (self);
  else if (typed || change_way (self, key) || change_target (self, key) || step (self, key))
    lu_tool_changed (self);
  else
    return FALSE;
  return TRUE;
}

/* A step at a time: the dice and the aim, and then the tool. */
static void
cancel (LuTool *tool)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  const LuBout *bout = self->bout;

  if (bout == NULL || (!bout->pointed && bout->dice->len == 0))
    lu_tool_leave (tool);
  else
    {
      set_bout (self, lu_bout_new (bout->battle, bout->task, bout->way, NULL));
      lu_tool_changed (self);
    }
}

/* While men move, the tasks are there for those who want them, and moving comes first. */
static void
refresh (LuTool *tool)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);

  if (self->tasks == lu_session_get_tasks (lu_tool_get_session (self)))
    return;
  if (lu_combat_tool_is_due (lu_tool_get_session (self)))
    read_tasks (self, 0);
  else
    lu_tool_leave (tool);
}

static char *
dup_hint (const LuBout *bout)
{
  const LuManner *manner = lu_bout_get_manner (bout);
  const char *aiming = manner != NULL      ? _ (manner->hint)
                       : bout->task->moves ? _ ("Or drag them to where they really stand.")
                                           : NULL;
  g_autofree char *next = NULL;

  if (bout->stage == LU_BOUT_GUESSING)
    return g_strdup (_ ("Type the range that the player names. Nothing is measured until then."));
  if (lu_bout_is_choice (bout))
    return g_strdup (_ ("Press Enter if that is his choice, or the full stop for the other."));
  if (bout->stage == LU_BOUT_UNAIMED)
    return g_strdup (aiming != NULL ? aiming : bout->task->title);
  if (bout->stage == LU_BOUT_THROWING)
    /* Translators: which die is wanted, as in "Die 1 of 2" or "Red’s die". */
    next = g_strdup_printf (bout->dice->len > 0 ? _ ("%s: type it.")
                                                : _ ("%s: type it, or press Enter to roll."),
                            bout->next_die);
  else
    next = g_strdup (bout->task->moves ? _ ("Press Enter to move them as shown.")
                                       : _ ("No die is needed: press Enter."));
  return g_strjoin (" ", next, aiming, NULL);
}

static void
offer_bout (const LuBout *bout, GArray *offers)
{
  const LuTask *task = bout->task;

  for (guint way = 0; task->n_ways > 1 && way < task->n_ways; way++)
    lu_offers_add (offers, &(LuOffer){ _ (task->ways[way]->label), (guint) task->ways[way]->key,
                                       .active = way == bout->way });

  /* A gun has the key too, but its kinds of shot fill a small screen's bar. */
  if (task->n_ways == 1)
    lu_offers_add (offers, &(LuOffer){ _ ("Next Target"), GDK_KEY_t });
  if (task->waiver != NULL)
    lu_offers_add (offers, &(LuOffer){ C_ ("fire", "Hold"), GDK_KEY_h, waive });

  if (bout->stage == LU_BOUT_GUESSING)
    lu_offers_add (offers, &(LuOffer){ _ ("Measure"), GDK_KEY_Return, take_guess, TRUE });
  else if (bout->stage == LU_BOUT_THROWING && bout->dice->len == 0)
    lu_offers_add (offers, &(LuOffer){ C_ ("dice", "Roll"), GDK_KEY_Return, settle, TRUE });
  else if (bout->stage == LU_BOUT_READY)
    lu_offers_add (offers, &(LuOffer){ task->moves ? _ ("As Shown") : _ ("Settle"), GDK_KEY_Return,
                                       settle, TRUE });
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  g_autofree char *onward = NULL;

  if (lu_toll_tool_is_due (lu_tool_get_session (self)))
    lu_offers_add (offers, &(LuOffer){ _ ("Who Falls"), GDK_KEY_x, choose_fallen });
  if (self->bout != NULL)
    {
      offer_bout (self->bout, offers);
      return dup_hint (self->bout);
    }
  onward = lu_session_dup_onward (lu_tool_get_session (self));
  lu_offers_add (offers, &(LuOffer){ onward, GDK_KEY_Return, go_on, TRUE });
  return g_strdup (_ ("The mirror has nothing more for this phase. Anything that it does not show "
                      "can be booked with Count."));
}

LuTool *
lu_combat_tool_new (LuCanvas *canvas, guint index)
{
  LuCombatTool *self = lu_tool_new (LU_TYPE_COMBAT_TOOL, canvas);

  read_tasks (self, index);
  return LU_TOOL (self);
}

LuTool *
lu_combat_tool_new_for_piece (LuCanvas *canvas, const LuPiece *piece)
{
  LuSession *session = lu_canvas_get_session (canvas);
  guint index = 0;

  return find_task (lu_session_get_tasks (session), lu_session_get_table (session), piece, &index)
             ? lu_combat_tool_new (canvas, index)
             : NULL;
}

static void
lu_combat_tool_finalize (GObject *object)
{
  LuCombatTool *self = LU_COMBAT_TOOL (object);

  set_bout (self, NULL);
  g_array_unref (self->tasks);
  G_OBJECT_CLASS (lu_combat_tool_parent_class)->finalize (object);
}

static void
lu_combat_tool_class_init (LuCombatToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_combat_tool_finalize;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->cancel = cancel;
  tool_class->refresh = refresh;
  tool_class->press = press;
  tool_class->describe = describe;
  lu_combat_tool_class_add_drawing (tool_class);
}

static void
lu_combat_tool_init (LuCombatTool *self)
{
}
