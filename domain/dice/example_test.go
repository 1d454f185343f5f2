package dice_test

import (
	"fmt"

	"roundkeeper/domain/dice"
)

func ExampleParse() {
	fmt.Println(dice.Parse("4д6 − 2"))
	_, err := dice.Parse("2d6 урона")
	fmt.Println(err)
	// Output:
	// 4d6-2 <nil>
	// bad_expression: Cannot read the dice at position 5: unexpected text after the expression
}

func ExampleExpression_Roll() {
	thrown := dice.NewEntered([]int{2, 6, 1, 5})
	result := dice.MustParse("4d6kh3+2").Roll(thrown, dice.Die{Purpose: "damage"})
	fmt.Println(result.Total, result.Dropped, thrown.Err())
	// Output: 15 [2] <nil>
}

func ExampleExpression_Distribution() {
	best, _ := dice.MustParse("4d6kh3").Distribution()
	mean := best.Spread().Mean
	fmt.Printf("mean %s/%s\n", mean.Numerator, mean.Denominator)

	shot, _ := dice.MustParse("4d6").Distribution()
	hit := shot.Chance(func(roll int) bool { return roll < 14 })
	fmt.Printf("below 14 %s/%s\n", hit.Numerator, hit.Denominator)
	// Output:
	// mean 15869/1296
	// below 14 575/1296
}

func ExampleVerifier() {
	chain := dice.NewChain()
	roller := dice.NewProvable(chain.Key, "на удачу")
	roller.Roll(dice.Die{Sides: 100})
	link, _ := chain.Extend("roll:1", "на удачу", roller.Draws, nil)
	fmt.Println(new(dice.Verifier).Check(link.Public()))

	link.Key = dice.NewKey()
	fmt.Println(new(dice.Verifier).Check(link.Public()))
	// Output:
	// <nil>
	// link 1: its key does not match its commitment
}
