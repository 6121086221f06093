"""The battle's panel. It is imported by itself, so that other pages do not pay for it."""

from .panel import BattleTable, battle_table

__all__ = ["BattleTable", "battle_table"]
