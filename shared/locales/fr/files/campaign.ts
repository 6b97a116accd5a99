export const campaignCause = { unknownScenario: 'Il n’y a pas de scénario « {name} ».' };

export const readCampaign = { name: 'une campagne Oubliette' };
