/* The move that photographs have proposed, until it is accepted or discarded. It outlasts the tool
 * that shows it, so the umpire can measure something or enter a shot and come back. It emits
 * "changed" when it comes, grows or goes. */
#pragma once

#include "app/lu-session.h"
#include "survey/lu-proposal.h"

#define LU_TYPE_PENDING (lu_pending_get_type ())

G_DECLARE_FINAL_TYPE (LuPending, lu_pending, LU, PENDING, GObject)

LuPending *lu_pending_new (LuSession *session);

/* It has no readings if nothing is pending. Whoever shows it must judge it. */
LuProposal *lu_pending_get_proposal (LuPending *self);
gboolean lu_pending_is_empty (LuPending *self);

/* Of LuReading. Those with no card of a body or a gun leave nothing to look over, and are entered
 * at once. Returns whether any were left pending. */
gboolean lu_pending_add (LuPending *self, GPtrArray *readings);

/* Makes what the photographs showed, and did not, the session's notice. */
void lu_pending_tell (LuPending *self);

/* Keeps the photographs and gives the orders. A failure becomes the notice. */
gboolean lu_pending_accept (LuPending *self);
void lu_pending_discard (LuPending *self);
