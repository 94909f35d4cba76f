// Calls the service through a client made by OpenAPI Generator. clients.test.ts adds it to that package and runs it.
package main

import (
	"context"
	"encoding/json"
	"os"
)

func must[Value any](value Value, _ any, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func pointer[Value any](value Value) *Value { return &value }

func main() {
	configuration := NewConfiguration()
	configuration.Servers = ServerConfigurations{{URL: os.Args[1]}}
	client := NewAPIClient(configuration)
	ctx := context.WithValue(context.Background(), ContextAccessToken, "key")
	text := "cámara de fotos"

	typo := must[TypoResponse](client.TyposApi.Typo(ctx).TypoRequest(TypoRequest{
		Text:     text,
		Seed:     &Seed{int64: pointer[int64](1<<53 - 1)},
		Language: pointer("es"),
		Rate:     pointer(0.1),
		Model:    &ModelChoice{string: pointer("1")},
	}).Execute())

	batch := must[BatchResponse](client.TyposApi.Batch(ctx).BatchRequest(BatchRequest{
		Items: []BatchItem{
			{string: &text},
			{BatchItemObject: &BatchItemObject{Id: &ItemId{string: pointer("007")}, Text: text, Device: pointer(DEVICE_PHONE)}},
			{BatchItemObject: &BatchItemObject{Id: &ItemId{int64: pointer[int64](1 << 40)}, Text: text}},
		},
		Seed: &Seed{string: pointer("nightly")},
	}).Execute())

	items := []EvaluateItem{}
	for at, result := range batch.Results {
		corrected := Correction{string: &text}
		if at > 0 {
			corrected = Correction{ArrayOfString: &[]string{text, result.Text}}
		}
		errors := result.Errors
		items = append(items, EvaluateItem{Original: result.Original, Text: result.Text, Errors: &errors, Corrected: corrected})
	}
	report := must[EvaluateResponse](client.AnalysisApi.Evaluate(ctx).EvaluateRequest(EvaluateRequest{Items: items}).Execute())

	pairs := CalibrateRequest{Pairs: []Pair{{Intended: "my order", Typed: "my ordre"}}}
	model := must[CalibrateResponse](client.AnalysisApi.Calibrate(ctx).CalibrateRequest(pairs).Execute()).Model
	calibrated := must[TypoResponse](client.TyposApi.Typo(ctx).TypoRequest(TypoRequest{Text: text, Model: &ModelChoice{Model: &model}}).Execute())
	_, _, refused := client.TyposApi.Typo(ctx).TypoRequest(TypoRequest{Text: text, Rate: pointer(2.0)}).Execute()
	var problem Problem
	json.Unmarshal(refused.(GenericOpenAPIError).Body(), &problem)

	json.NewEncoder(os.Stdout).Encode(map[string]any{
		"typo":    typo,
		"results": batch.Results,
		"fixRate": report.Overall.FixRate,
		"model":   calibrated.Model,
		"refusal": problem.Code,
	})
}
