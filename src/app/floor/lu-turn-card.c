#include "app/floor/lu-turn-card.h"

#include "app/combat/lu-agenda-card.h"
#include "app/combat/lu-phase-strip.h"
#include "app/help/lu-citations.h"
#include "app/solo/lu-lesson-card.h"
#include "app/solo/lu-solo-card.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "opponent/lu-solo.h"

struct _LuTurnCard
{
  GtkBox parent_instance;

  GtkLabel *turn, *prompt, *forecast, *notice, *question, *doubtful;
  GtkWidget *toss_box, *game_button, *toss_button, *end_button, *finish_button, *report_button,
      *forecast_box, *question_box;
  GtkButton *red_first, *blue_first;
  GtkLabel *end_label;
  LuPhaseStrip *phases;
  LuAgendaCard *agenda;
  LuSoloCard *solo;
  LuLessonCard *lesson;

  LuSession *session;
};

G_DEFINE_FINAL_TYPE (LuTurnCard, lu_turn_card, GTK_TYPE_BOX)

static void
show_text (GtkLabel *label, gpointer container, const char *text)
{
  lu_label_cite (label, text);
  gtk_widget_set_visible (container, text != NULL && text[0] != '\0');
}

/* Everything that ending the move would do, but for the change of turn. */
static char *
dup_forecast (LuTurnCard *self)
{
  const LuRuling *forecast = lu_session_get_forecast (self->session);
  g_autoptr (GArray) events = lu_events_new ();

  if (forecast == NULL)
    return NULL;
  LU_FOREACH (const LuEvent, event, forecast->events)
    if (event->type != LU_EVENT_TURN && event->type != LU_EVENT_PHASE
        && event->type != LU_EVENT_ANSWER)
      lu_events_add (events, event);
  return lu_account_of_events (lu_session_get_battle (self->session)->book,
                               lu_session_get_table (self->session), events);
}

static void
update_turn (LuTurnCard *self)
{
  const LuBattle *battle = lu_session_get_battle (self->session);
  const LuTable *table = battle->table;
  gboolean in_play = lu_table_is_in_play (table);
  LuResult decided = in_play ? battle->book->decide (table) : LU_RESULT_NONE;
  g_autofree char *turn = lu_account_of_turn (table);
  g_autofree char *prompt = lu_account_of_stage (battle->book, table);
  g_autofree char *onward = lu_session_dup_onward (self->session);
  GtkButton *first_buttons[] = { self->red_first, self->blue_first };
  const char *classes[] = { "title-1",
                            in_play ? (table->together ? NULL : lu_side_words[table->to_move])
                            : table->result < LU_RESULT_DRAW ? lu_result_words[table->result]
                                                             : NULL,
                            NULL };

  gtk_label_set_text (self->turn, turn);
  gtk_widget_set_css_classes (GTK_WIDGET (self->turn), classes);
  gtk_label_set_text (self->prompt, prompt);
  gtk_widget_set_visible (self->toss_box, table->move == 0 && table->result == LU_RESULT_NONE);
  (table->pieces->len > 0 ? gtk_widget_add_css_class
                          : gtk_widget_remove_css_class) (self->toss_button, "suggested-action");
  gtk_widget_set_visible (self->end_button, in_play);
  gtk_widget_set_visible (self->finish_button, decided != LU_RESULT_NONE);
  gtk_widget_set_visible (self->report_button, table->result != LU_RESULT_NONE);
  gtk_label_set_text (self->end_label, onward);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->end_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  onward, -1);
  lu_phase_strip_show (self->phases, battle);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("%s Won It"), lu_table_get_side_name (table, side));

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (first_buttons[side])), label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (first_buttons[side]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    }
}

/* The men of the open close calls in which the mirror says @yes, or NULL. */
static char *
dup_names (LuTurnCard *self, gboolean yes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  LU_FOREACH (const LuQuestion, question, lu_session_get_asking (self->session)->questions)
    if (question->piece != NULL && !question->answered && !question->yes == !yes
        && !g_ptr_array_find (names, question->piece, NULL))
      g_ptr_array_add (names, (gpointer) question->piece);
  return names->len > 0 ? lu_text_join (names) : NULL;
}

static char *
dup_doubtful (LuTurnCard *self, const LuQuestion *first)
{
  gboolean is_close = first != NULL && first->piece != NULL;
  g_autofree char *ayes = is_close ? dup_names (self, TRUE) : NULL;
  g_autofree char *noes = is_close ? dup_names (self, FALSE) : NULL;

  if (ayes != NULL && noes != NULL)
    return g_strdup_printf (
        _ ("A close call: lay the string. The mirror says yes for %s, and no for %s."), ayes, noes);
  if (ayes != NULL)
    return g_strdup_printf (_ ("A close call: lay the string. The mirror says yes for %s."), ayes);
  if (noes != NULL)
    return g_strdup_printf (_ ("A close call: lay the string. The mirror says no for %s."), noes);
  return NULL;
}

/* While the computer has the turn, its step is all that there is to do; and a lesson says itself
 * what comes next. */
static void
make_way (LuTurnCard *self)
{
  const LuTable *table = lu_session_get_table (self->session);
  const LuLesson *lesson = lu_turn_card_get_lesson (self);
  gboolean is_generals = lu_solo_is_generals_move (table) || lu_session_is_opening (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self->prompt), !is_generals && lesson == NULL);
  if (table->move == 0 && lu_solo_find_general (lu_session_get_battle (self->session), NULL))
    gtk_label_set_text (self->prompt, _ ("Put down your own men, and then toss. The computer puts "
                                         "down last, without looking at yours."));
  gtk_widget_set_visible (self->game_button, lesson == NULL);
  gtk_widget_set_visible (self->toss_button, lesson == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->red_first),
                          lesson == NULL || g_strcmp0 (lesson->order, "begin red") == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->blue_first),
                          lesson == NULL || g_strcmp0 (lesson->order, "begin blue") == 0);
  if (is_generals || (lesson != NULL && lesson->topic != LU_TOPIC_SCORE))
    gtk_widget_set_visible (self->finish_button, FALSE);
  if (!is_generals)
    return;
  gtk_widget_set_visible (self->toss_box, FALSE);
  gtk_widget_set_visible (self->end_button, FALSE);
}

/* The computer needs no reminding of the trail. */
static const char *
get_notice (LuTurnCard *self)
{
  const LuOutcome *outcome = lu_session_get_outcome (self->session);
  const char *notice = lu_session_get_notice (self->session);

  if (notice != NULL && lu_solo_is_generals_move (lu_session_get_table (self->session))
      && outcome != NULL && outcome->type == LU_ORDER_FIRE && outcome->ruling->notes->len == 1
      && g_str_equal (notice, outcome->ruling->notes->pdata[0]))
    return NULL;
  return notice;
}

static void
update (LuTurnCard *self)
{
  const LuQuestion *question = lu_session_get_question (self->session);
  g_autofree char *forecast = dup_forecast (self);
  g_autofree char *doubtful = dup_doubtful (self, question);

  update_turn (self);
  make_way (self);
  show_text (self->forecast, self->forecast_box, forecast);
  show_text (self->doubtful, self->doubtful, doubtful);
  show_text (self->notice, self->notice, get_notice (self));
  show_text (self->question, self->question_box, question != NULL ? question->text : NULL);
}

void
lu_turn_card_set_session (LuTurnCard *self, LuSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "outlook-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

void
lu_turn_card_set_adjutant (LuTurnCard *self, LuAdjutant *adjutant)
{
  lu_solo_card_set_adjutant (self->solo, adjutant);
  lu_lesson_card_set_session (self->lesson, lu_adjutant_get_session (adjutant));
  update (self);
}

const LuLesson *
lu_turn_card_get_lesson (LuTurnCard *self)
{
  return lu_lesson_card_get_lesson (self->lesson);
}

void
lu_turn_card_show_bout (LuTurnCard *self, LuSession *session, const LuBout *bout)
{
  lu_agenda_card_show (self->agenda, session, bout);
}

static void
lu_turn_card_class_init (LuTurnCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_AGENDA_CARD);
  g_type_ensure (LU_TYPE_LESSON_CARD);
  g_type_ensure (LU_TYPE_PHASE_STRIP);
  g_type_ensure (LU_TYPE_SOLO_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/floor/turn-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, turn);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, phases);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, agenda);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, solo);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, lesson);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, prompt);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, forecast);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, forecast_box);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, notice);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, question);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, doubtful);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, toss_box);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, game_button);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, toss_button);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, end_button);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, end_label);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, finish_button);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, report_button);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, question_box);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, red_first);
  gtk_widget_class_bind_template_child (widget_class, LuTurnCard, blue_first);
}

static void
lu_turn_card_init (LuTurnCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
