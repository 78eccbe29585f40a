#include "solver/weights.h"

const Network order_networks[ROLES] = {
#include "solver/weights.inc"
};
